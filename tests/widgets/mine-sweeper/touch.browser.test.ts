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

test('a long press marks once, while the finger is down, whatever follows it', async () => {
  const game = await mountOpened();
  game.cycleMark(0, 0);
  await touch.start(cell(game, 0, 0));
  await nextFrame();
  vi.advanceTimersByTime(500);
  expect(game.position[0]).toBe('?..10');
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
