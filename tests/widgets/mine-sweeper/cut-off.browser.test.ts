import { expect, test } from 'vitest';
import { mouse, touch, useTouch } from '../../support/input.js';
import { button, cell, find, findAll, mount } from './game.js';

const arrows = (game) =>
  findAll(game, '[data-edge]')
    .filter((arrow) => arrow.checkVisibility({ visibilityProperty: true }))
    .map(({ dataset }) => dataset.edge);

test('arrows show at each edge past which the board goes on', async () => {
  const game = await mount('rows="40" cols="40" style="width: 360px; height: 500px"');
  await expect.poll(() => arrows(game)).toEqual(['right', 'bottom']);
  find(game, '.sk-scroll-area').scrollTo(100, 100);
  await expect.poll(() => arrows(game)).toEqual(['top', 'right', 'bottom', 'left']);
  find(game, '.sk-scroll-area').scrollTo(9999, 9999);
  await expect.poll(() => arrows(game)).toEqual(['top', 'left']);
});

test('the arrows follow the size of the board and of its room', async () => {
  const game = await mount('rows="9" cols="13" style="width: 360px"');
  expect(arrows(game)).toEqual([]);
  game.cols = 16;
  await expect.poll(() => arrows(game)).toEqual(['right']);
  game.style.width = '600px';
  await expect.poll(() => arrows(game)).toEqual([]);
});

function pointOnArrow(game, edge) {
  const { left, right, top, bottom } = find(game, '.sk-scroll-area').getBoundingClientRect();
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const at = {
    top: { y: top + 12 },
    right: { x: right - 12 },
    bottom: { y: bottom - 12 },
    left: { x: left + 12 },
  };
  return { ...middle, ...at[edge] };
}

test.each([
  ['a click', mouse.click],
  ['a tap', touch.tap],
])('%s on an arrow scrolls that way, and opens no cell', async (_, press) => {
  await useTouch();
  const game = await mount('rows="50" cols="50" style="width: 360px; height: 500px"');
  const area = find(game, '.sk-scroll-area');
  area.scrollTo(400, 400);
  await expect.poll(() => arrows(game)).toHaveLength(4);
  const moves = [];
  for (const edge of ['right', 'bottom', 'left', 'top']) {
    const [x, y] = [area.scrollLeft, area.scrollTop];
    await press(pointOnArrow(game, edge));
    moves.push(`${Math.sign(area.scrollLeft - x)},${Math.sign(area.scrollTop - y)}`);
  }
  expect([moves, game.status]).toEqual([['1,0', '0,1', '-1,0', '0,-1'], 'ready']);
});

test('the second click on an arrow that has gone opens no cell, and a later one does', async () => {
  const game = await mount('difficulty="normal" style="width: 360px"');
  await expect.poll(() => arrows(game)).toEqual(['right']);
  await mouse.doubleClick(pointOnArrow(game, 'right'));
  expect([arrows(game), game.status]).toEqual([['left'], 'ready']);
  await mouse.click(cell(game, 8, 15));
  expect(game.position[8][15]).toBe('0');
});

test('a swipe past the side stays in the board, and one past the foot scrolls the page', async () => {
  const style = getComputedStyle(find(await mount(), '.sk-scroll-area'));
  expect([style.overscrollBehaviorX, style.overscrollBehaviorY]).toEqual(['contain', 'auto']);
});

test('after a tap, the flag button looks as it did once flag mode is off again', async () => {
  await useTouch();
  const flag = button(await mount(), 'Flag mode');
  const before = getComputedStyle(flag).borderColor;
  for (const pressed of ['true', 'false']) {
    await touch.tap(flag);
    await expect.poll(() => flag.ariaPressed).toBe(pressed);
  }
  expect(getComputedStyle(flag).borderColor).toBe(before);
});
