import { expect, test } from 'vitest';
import { mouse } from '../../support/input.js';
import { cell, find, findAll, mount } from './game.js';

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

test('a cell under an arrow takes its click', async () => {
  const game = await mount('difficulty="normal" style="width: 360px"');
  await mouse.click(cell(game, 8, 13));
  expect(game.position[8][13]).toBe('0');
});
