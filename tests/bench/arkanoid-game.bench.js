// <arkanoid-game> under its heaviest load: a full grid of 1,600 blocks, and 8 balls.
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { report } from './report.js';

const FRAME_MS = 1000 / 60;
const FRAMES = 300;
const code = await bundle('tests/widgets/arkanoid/bench-entry.ts', {
  format: 'iife',
  minify: true,
});

/** Runs in the page. It gives the page `load.restart()` and `load.keepUp()`, a simple player. */
async function setUp() {
  const kinds = ['cyan', 'double', 'blue', 'triple', 'regenerating', 'purple', 'triple'];
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => kinds[(row + col) % kinds.length]).join(),
  );
  const element = document.createElement('arkanoid-game');
  element.seed = 'bench';
  await element.loadLevels(['LevelFileVersion,1', ...rows].join('\n'));
  document.body.append(element);
  const play = element.findChild('play');
  window.load = {
    play,
    frameTimer: element.shadowRoot.querySelector('.sk-play-area').frames,
    restart: () => element.findChild('levels').restartLevel(),
    keepUp() {
      const { game } = play;
      if (game.lives < 3) game.award('life');
      play.launch();
      while (game.balls.length < 8 && !game.isOver) game.award('multiball');
      play.aim(game.balls.reduce((low, ball) => (ball.y > low.y ? ball : low)).x);
    },
  };
}

/** Runs in the page: real frames, each with a 60 Hz frame's steps however late it comes. */
function playFrames({ frames, frameMs }) {
  const { play, frameTimer, keepUp } = window.load;
  frameTimer.blockSignals(true);
  return new Promise((resolve) => {
    requestAnimationFrame(function frame() {
      keepUp();
      play.advance(frameMs);
      // Widgets paint in a microtask, which the browser leaves out of its figure for script.
      window.bundled.processEvents();
      if (--frames > 0) requestAnimationFrame(frame);
      else resolve(play.game.scene.blocksLeft);
    });
  });
}

/** Runs in the page: a minute of game time. Widgets paint every frame; the browser draws a few. */
async function playMinute(frameMs) {
  const { play, keepUp, restart } = window.load;
  for (let frame = 0; frame < 3600; frame++) {
    if (play.game.scene.blocksLeft < 100) restart();
    keepUp();
    play.advance(frameMs);
    await (frame % 900 === 0 ? new Promise((resolve) => requestAnimationFrame(resolve)) : null);
  }
}

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
page.on('pageerror', (error) => {
  throw error;
});
const devtools = await page.context().newCDPSession(page);
await page.addScriptTag({ content: code });
await page.evaluate(setUp);
// A real key starts the sound, whose cost belongs in the figure.
await page.locator('[part~=field]').press('x');

await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
async function metrics() {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
}

const before = await metrics();
const blocksLeft = await page.evaluate(playFrames, { frames: FRAMES, frameMs: FRAME_MS });
const after = await metrics();
const perFrame = (...names) =>
  names.reduce((sum, name) => sum + (after[name] - before[name]) * 1000, 0) / FRAMES;
const work = perFrame('ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration');
report('1,600 blocks, 8 balls: blocks left after 5 s', blocksLeft);
report('1,600 blocks, 8 balls: script, style and layout, CPU time a frame', work, 'ms');
report('1,600 blocks, 8 balls: share of a 60 Hz frame', (100 * work) / FRAME_MS, '%', {
  atMost: 25,
});
report('1,600 blocks, 8 balls: all main-thread work a frame', perFrame('TaskDuration'), 'ms');

/** Measured on a full grid each time, so that broken blocks cannot hide a leak. */
async function heapAfter(minutes) {
  for (let minute = 0; minute < minutes; minute++) await page.evaluate(playMinute, FRAME_MS);
  await page.evaluate(() => window.load.restart());
  await page.evaluate(playFrames, { frames: 2, frameMs: 0 });
  await devtools.send('HeapProfiler.collectGarbage');
  const { JSHeapUsedSize, Nodes } = await metrics();
  return { megabytes: JSHeapUsedSize / 1e6, nodes: Nodes };
}

const [first, last] = [await heapAfter(1), await heapAfter(10)];
report('heap after a minute of play', first.megabytes, 'MB');
report('heap after ten minutes more, against that', last.megabytes / first.megabytes, 'x', {
  atMost: 1.1,
});
report('DOM nodes after ten minutes more, against that', last.nodes / first.nodes, 'x', {
  atMost: 1.1,
});
await browser.close();
