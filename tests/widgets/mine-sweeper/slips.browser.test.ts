import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { keyboard, mouse, nextFrame, touch, useViewport } from '../../support/input.js';
import { click, dialog, dialogText, result } from './features/support.js';
import { button, cell, find, mount, mountOpened, OPENED } from './game.js';

const list = (game) => find(game, 'select');

async function openCustom(game) {
  list(game).focus();
  await keyboard.press('End');
  await expect.poll(() => dialog(game)).toBeTruthy();
}

test('the arrows pass through the difficulties to Custom, and the game stays', async () => {
  const game = await mount('seed="tea"');
  await mouse.click(cell(game, 4, 4));
  const { position } = game;
  list(game).focus();
  await keyboard.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  expect([list(game).value, dialog(game)]).toEqual(['custom', null]);
  await keyboard.press('Enter');
  await expect.poll(() => dialogText(game)).toMatch(/Custom board.*will be lost/);
  await keyboard.press('Escape', 'ArrowDown', 'Tab');
  expect([list(game).value, game.position]).toEqual(['easy', position]);
});

test('a difficulty from the list asks first, and Enter keeps the game', async () => {
  const game = await mountOpened();
  list(game).focus();
  await keyboard.press('ArrowUp', 'Enter');
  await expect.poll(() => dialogText(game)).toMatch(/will be lost/);
  await keyboard.press('Enter');
  expect([dialog(game), game.position]).toEqual([null, OPENED]);
  await userEvent.selectOptions(list(game), 'normal');
  await expect.poll(() => dialog(game)).toBeTruthy();
  await click(game, 'New game');
  await expect.poll(() => game.difficulty).toBe('normal');
});

test.each([
  [['10', '10', '999'], /Mines: .* from 0 to 99\./],
  [['10', '10', '-5'], /Mines: .* from 0 to 99\./],
  [['10', '10', '2.5'], /Mines: .* from 0 to 99\./],
  [['10', '10', ''], /Mines: .* from 0 to 99\./],
  [['5000', '10', '5'], /Rows: .* from 1 to 1000\./],
  [['10', '0', '5'], /Columns: .* from 1 to 1000\./],
  [['2', '2'], /Mines: .* from 0 to 3\./],
])('Custom with %j stays open, and names the range', async (texts, message) => {
  const game = await mount('');
  await openCustom(game);
  for (const text of texts) {
    await keyboard.press('Control+a', 'Delete');
    await keyboard.type(text);
    await keyboard.press('Tab');
  }
  await click(game, 'Start');
  expect([dialogText(game), game.rows]).toEqual([expect.stringMatching(message), 9]);
});

test("a double click on a dialog's Close opens no cell under it", async () => {
  const game = await mount('rows="26" cols="38" style="--mines-max-height: none"');
  game.focus();
  await keyboard.press('F1');
  await expect.poll(() => dialog(game)).toBeTruthy();
  await mouse.doubleClick(button(game, 'Close'));
  expect([dialog(game), game.status]).toEqual([null, 'ready']);
});

const DOUBLES = {
  click: (target) => mouse.doubleClick(target),
  async tap(target) {
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = { x: x + width / 2, y: y + height / 2 };
    await touch.tap(point);
    await touch.tap(point);
  },
};

test.each(Object.keys(DOUBLES))('a double %s on Resume opens no cell under it', async (kind) => {
  const game = await mount('difficulty="normal" seed="tea" first-click="safe"');
  game.reveal(0, 0);
  game.pause();
  const { position } = game;
  await nextFrame();
  await DOUBLES[kind](button(game, 'Resume'));
  await expect.poll(() => game.status).not.toBe('paused');
  expect([position[8].slice(7, 9), game.position]).toEqual(['..', position]);
});

test('a double click on an Undo that lies over the board opens no cell', async () => {
  await useViewport(640, 400);
  const game = await mount(`board="${Array(16).fill('*.*.*.*.*.*.*.*.').join('/')}"`);
  game.reveal(0, 1);
  const { position } = game;
  game.reveal(0, 0);
  await expect.poll(() => result(game)).toMatch(/safe cell|guess/);
  await mouse.doubleClick(button(game, 'Undo'));
  expect(game.position).toEqual(position);
});
