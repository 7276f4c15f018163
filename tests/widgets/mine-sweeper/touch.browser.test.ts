import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { devtools, nextFrame, touch } from '../../support/input.js';
import { button, cell, find, mount, mountOpened, OPENED, pressed } from './game.js';

// The long-press timer runs only when a test says so, however slow the machine is.
beforeEach(async () => {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 2 });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
});

afterEach(async () => {
  vi.useRealTimers();
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: false });
});

async function hold(game, row, col) {
  await touch.start(cell(game, row, col));
  await expect.poll(() => pressed(game), { interval: 1 }).not.toEqual([]);
}

test('a tap opens a cell, and does not go on to chord it', async () => {
  const game = await mountOpened();
  game.cycleMark(1, 2);
  await touch.tap(cell(game, 0, 2));
  await nextFrame();
  expect(game.position[0]).toBe('..110');
});

test('a tap on a number chords', async () => {
  const game = await mountOpened();
  game.cycleMark(1, 2);
  await touch.tap(cell(game, 0, 3));
  await expect.poll(() => game.position[0]).toBe('..110');
});

test('a long press shows while the finger is down, and marks once when it lifts', async () => {
  const game = await mountOpened();
  game.cycleMark(0, 0);
  await touch.start(cell(game, 0, 0));
  await nextFrame();
  vi.advanceTimersByTime(500);
  expect([game.position[0], cell(game, 0, 0).hasAttribute('data-held')]).toEqual(['F..10', true]);
  cell(game, 0, 0).dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, composed: true }));
  vi.advanceTimersByTime(2000);
  await touch.end();
  await nextFrame();
  expect(game.position[0]).toBe('?..10');
});

test('dragging scrolls the board and does nothing else', async () => {
  const game = await mount('difficulty="hard" style="width: 360px"');
  await hold(game, 5, 10);
  for (const col of [9, 7, 5]) await touch.move(cell(game, 5, col));
  await expect.poll(() => find(game, '.sk-scroll-area').scrollLeft).toBeGreaterThan(20);
  vi.advanceTimersByTime(1000);
  await touch.end();
  expect([game.status, game.minesLeft, pressed(game)]).toEqual(['ready', 99, []]);
});

test.each(['difficulty="hard" style="width: 360px"', 'difficulty="easy"'])(
  'a finger that rests before it drags plants no flag, with %s',
  async (attributes) => {
    const game = await mount(attributes);
    const { minesLeft } = game;
    await hold(game, 5, 8);
    vi.advanceTimersByTime(1000);
    for (const col of [7, 5, 3]) await touch.move(cell(game, 5, col));
    await touch.end();
    await nextFrame();
    expect([game.status, game.minesLeft, pressed(game)]).toEqual(['ready', minesLeft, []]);
  },
);

test.each([
  ['board', 'rows="12" cols="200" style="width: 360px"', (tag) => tag, { x: -1, y: 0 }],
  [
    'page',
    'rows="12" cols="12"',
    (tag) => `<div style="height: 500px; overflow: auto"><div style="height: 9000px">
      <div style="position: sticky; top: 0">${tag}</div></div></div>`,
    { x: 0, y: -1 },
  ],
])('a tap that stops a flick of the %s opens nothing', async (_, attributes, around, way) => {
  const game = await mount(attributes, around);
  const scroller = way.x ? find(game, '.sk-scroll-area') : game.parentNode.parentNode.parentNode;
  const { x, y } = cell(game, 9, 9).getBoundingClientRect();
  let scrolledAt;
  let gap;
  scroller.addEventListener('scroll', (event) => (scrolledAt = event.timeStamp));
  game.addEventListener('pointerdown', (event) => (gap = event.timeStamp - scrolledAt));

  // A busy machine can let the glide end before the tap, so flick until a tap catches one.
  await vi.waitFor(
    async () => {
      game.newGame();
      await touch.flick({ x, y }, { x: x + 200 * way.x, y: y + 200 * way.y });
      await touch.tap({ x, y });
      await nextFrame();
      expect(gap).toBeLessThan(100);
    },
    { timeout: 20_000 },
  );
  expect(game.status).toBe('ready');

  await expect.poll(() => performance.now() - scrolledAt).toBeGreaterThan(500);
  await touch.tap({ x, y });
  await expect.poll(() => game.status).not.toBe('ready');
});

test('a tap just after a script has scrolled the board opens its cell', async () => {
  const game = await mount('difficulty="hard" style="width: 360px"');
  cell(game, 5, 25).scrollIntoView({ block: 'nearest' });
  await nextFrame();
  await touch.tap(cell(game, 5, 24));
  await expect.poll(() => game.position[5][24]).toBe('0');
});

test.each([
  ['a cancelled touch', () => touch.cancel()],
  ['a second finger', (game) => touch.start(cell(game, 0, 0), cell(game, 2, 0)).then(touch.end)],
])('%s leaves nothing stuck', async (_, interrupt) => {
  const game = await mountOpened();
  await hold(game, 0, 0);
  await interrupt(game);
  await nextFrame();
  vi.advanceTimersByTime(1000);
  expect([game.position, pressed(game)]).toEqual([OPENED, []]);
});

test('in flag mode a tap marks a closed cell, and still chords a number', async () => {
  const game = await mountOpened();
  await touch.tap(button(game, 'Flag mode'));
  await expect.poll(() => button(game, 'Flag mode').ariaPressed).toBe('true');
  await touch.tap(cell(game, 1, 2));
  await touch.tap(cell(game, 0, 3));
  await expect.poll(() => game.position.slice(0, 2)).toEqual(['..110', '..F10']);
});

test('the board allows neither selection nor double-tap zoom', async () => {
  const game = await mount();
  expect(getComputedStyle(cell(game, 0, 0)).userSelect).toBe('none');
  expect(getComputedStyle(find(game, '[role=grid]')).touchAction).toBe('manipulation');
});
