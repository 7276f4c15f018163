// <mine-sweeper> beside minesweeper-for-web, in one browser. A mount is timed from making the
// element to the end of the first frame that shows it.
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { meterFor } from './page-meter.js';
import { median, report } from './report.js';

const ROUNDS = 5;
const HARD = [16, 30, 99];

const ours = {
  code: await bundle('widgets/mine-sweeper/script.ts', { format: 'iife', minify: true }),
  tag: 'mine-sweeper',
  attributes: (rows, cols, mines) => ({ rows, cols, mines, seed: 'bench' }),
};
const peer = {
  code: await bundle('node_modules/minesweeper-for-web/dist/custom-element.js', { format: 'iife' }),
  tag: 'minesweeper-game',
  attributes: (rows, columns, bombs) => ({ rows, columns, bombs }),
};

/** Runs in the page. */
function emptyPage() {
  document.body.replaceChildren();
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Runs in the page. */
async function mountOnce({ tag, attributes, flood }) {
  // Starting inside a frame leaves no wait for the next one in the figure.
  await new Promise((resolve) => requestAnimationFrame(resolve));

  const start = performance.now();
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  document.body.append(game);
  await game.updateComplete;
  if (flood) game.reveal(500, 500);
  await new Promise((resolve) => setTimeout(resolve));
  const ms = performance.now() - start;

  if (game.offsetHeight < 200) throw new Error(`${tag} shows no board.`);
  if (flood && game.status !== 'won') throw new Error('The flood did not open every cell.');
  return ms;
}

async function measure({ code, tag, attributes }, size, runs, flood = false) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await page.addScriptTag({ content: code });
  const meter = await meterFor(page);
  const [times, cpuTimes] = [[], []];
  const mount = async () =>
    times.push(await page.evaluate(mountOnce, { tag, attributes: attributes(...size), flood }));
  for (let run = 0; run < runs; run++) {
    await page.evaluate(emptyPage);
    cpuTimes.push(await meter.cpuMsOf(mount));
  }
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  await page.close();
  const megabytes = (usedSize + backingStorageSize) / 1e6;
  return { ms: median(times), cpuMs: median(cpuTimes), first: times[0], megabytes };
}

/** Gives the two a fresh page in turn, so that a slow spell of the machine falls on both. */
async function inTurns(measurePeer, measureOurs) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ theirs: await measurePeer(), mine: await measureOurs() });
  }
  return (figure) => median(rounds.map(figure));
}

async function compare(name, size, runs, atLeast) {
  const medianOf = await inTurns(
    () => measure(peer, size, runs),
    () => measure(ours, size, runs),
  );
  const peerMs = medianOf(({ theirs }) => theirs.ms);
  const ourMs = medianOf(({ mine }) => mine.ms);
  const ratio = medianOf(({ theirs, mine }) => theirs.ms / mine.ms);
  const cpuRatio = medianOf(({ theirs, mine }) => theirs.cpuMs / mine.cpuMs);
  const firstRatio = medianOf(({ theirs, mine }) => theirs.first / mine.first);
  report(`mount ${name}: minesweeper-for-web`, peerMs, 'ms');
  report(`mount ${name}: <mine-sweeper>`, ourMs, 'ms');
  report(`mount ${name}: times as fast`, ratio, 'x', { atLeast });
  report(`mount ${name}: times as fast, in CPU time`, cpuRatio, 'x', { atLeast });
  report(`mount ${name}: times as fast, first on a page`, firstRatio, 'x');
}

async function floodMillion() {
  const medianOf = await inTurns(
    () => measure(peer, HARD, 11),
    () => measure(ours, [1000, 1000, 1], 7, true),
  );
  const ms = medianOf(({ mine }) => mine.ms);
  const ratio = medianOf(({ theirs, mine }) => mine.ms / theirs.ms);
  const megabytes = medianOf(({ mine }) => mine.megabytes);
  report('mount and flood a million cells', ms, 'ms');
  report("  against the peer's mount of hard", ratio, 'x', { atMost: 2 });
  report('  heap, typed arrays included', megabytes, 'MB', { atMost: 30 });
}

const browser = await launchChromium();
try {
  await compare('hard', HARD, 11, 5);
  await compare('100 x 100', [100, 100, 1600], 3, 30);
  await floodMillion();
} finally {
  await browser.close();
}
