// What <signal-inspector> costs the program that it watches: each case runs without it and with it.
import { ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { fromRoot } from '../../.build/sources.js';
import { meterFor, waitFrames } from './page-meter.js';
import { median, report } from './report.js';

const RUNS = 3;
const FRAMES = 180;
const EMITS = 100_000;
const IDLE_MS = 4000;
const level = readFileSync(fromRoot('widgets/arkanoid/assets/levels/01.csv'), 'utf8');
const script = await bundle('tests/bench/inspector/page.ts', { minify: true });
const browser = await launchChromium();

async function open(html, isWatched) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  const inspector = isWatched ? '<signal-inspector for="target"></signal-inspector>' : '';
  const files = {
    '/': {
      contentType: 'text/html',
      body: `<!doctype html><body style="display: grid; grid-template-columns: 1fr 1fr">
        <main>${html}</main>${inspector}`,
    },
    '/page.js': { contentType: 'text/javascript', body: script },
  };
  // Answered here, with no server. The game plays on without its pictures and sounds.
  await page.route('**', (route) =>
    route.fulfill(files[new URL(route.request().url()).pathname] ?? { status: 404 }),
  );
  await page.goto('http://localhost/');
  await page.evaluate(async () => void (window.bundled = await import('/page.js')));
  return page;
}

/** Only the rows in sight exist, so it filters for the one that it expects. */
async function expectLogged(page, isWatched, text) {
  if (!isWatched) return;
  await page.getByLabel('Filter deliveries').fill(text);
  await page.locator('[part~=emission]', { hasText: text }).first().waitFor();
}

async function playBricks(isWatched) {
  const page = await open('<arkanoid-game id="target" seed="1" muted></arkanoid-game>', isWatched);
  await page.evaluate(
    (csv) => window.target.loadLevels(csv).then(() => window.target.focus()),
    level,
  );
  await waitFrames(page, 10);
  const meter = await meterFor(page);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.target.status === 'playing');
  const start = performance.now();
  const cpuMs = await meter.cpuMsOf(() => waitFrames(page, FRAMES));
  const rate = (1000 * FRAMES) / (performance.now() - start);
  await expectLogged(page, isWatched, 'showFrame');
  await page.close();
  return { cpu: cpuMs / FRAMES, rate };
}

async function emitMany(isWatched) {
  const page = await open('', isWatched);
  await page.evaluate(() => {
    document.body.prepend(Object.assign(new window.bundled.Shop(), { id: 'target' }));
  });
  await waitFrames(page, 10);
  const cpuMs = await (
    await meterFor(page)
  ).cpuMsOf(() =>
    page.evaluate((count) => {
      const { sent } = window.target.till;
      for (let row = 0; row < count; row++) sent.emit({ row, col: 0 });
    }, EMITS),
  );
  await expectLogged(page, isWatched, `row: ${EMITS - 1}`);
  await page.close();
  return { cpu: (1000 * cpuMs) / EMITS };
}

async function idleOnLargeBoard(isWatched) {
  const page = await open(
    '<mine-sweeper id="target" rows="50" cols="50"></mine-sweeper>',
    isWatched,
  );
  if (isWatched) ok(await page.getByText('Cell ×2500').first().textContent());
  await waitFrames(page, 10);
  const cpuMs = await (await meterFor(page)).cpuMsOf(() => page.waitForTimeout(IDLE_MS));
  await page.close();
  return { cpu: (100 * cpuMs) / IDLE_MS };
}

/** Reports the median CPU figure of a case, and returns a reader for its other medians. */
async function compare(name, unit, measure) {
  const [alone, watched] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    alone.push(await measure(false));
    watched.push(await measure(true));
  }
  const medians = (key) => [alone, watched].map((runs) => median(runs.map((run) => run[key])));
  report(`${name}: alone`, medians('cpu')[0], unit);
  report(`${name}: watched`, medians('cpu')[1], unit);
  return medians;
}

try {
  const bricks = await compare('CPU for a frame of <arkanoid-game>', 'ms', playBricks);
  const [alone, watched] = bricks('rate');
  report('frame rate watched, as a share of that alone', watched / alone, 'x', { atLeast: 0.95 });
  await compare('CPU for one delivery', 'µs', emitMany);
  await compare('CPU while a 50 x 50 <mine-sweeper> is idle', '%', idleOnLargeBoard);
} finally {
  await browser.close();
}
