import { expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import {
  button,
  cell,
  find,
  findAll,
  focused,
  mount,
  mountOpened,
  OPENED,
  placeOf,
} from './game.js';

const size = (game) => [game.rows, game.cols, game.mines];
const spoken = (game) => find(game, '[role=status]').textContent;

test('the menu button says that it has a menu before that loads, and whether it is open', async () => {
  const game = await mount();
  const opener = button(game, 'Menu and help');
  expect([opener.ariaHasPopup, opener.ariaExpanded]).toEqual(['menu', 'false']);
  await mouse.click(opener);
  await expect.poll(() => opener.ariaExpanded, { timeout: 20_000 }).toBe('true');
  await keyboard.press('Escape');
  expect(opener.ariaExpanded).toBe('false');
});

test('arrows, Home, End and the Page keys move the one tab stop', async () => {
  const game = await mount('difficulty="hard"');
  game.focus();
  const route = {
    ArrowUp: '0,0',
    ArrowRight: '0,1',
    ArrowDown: '1,1',
    PageDown: '11,1',
    End: '11,29',
    ArrowLeft: '11,28',
    PageUp: '1,28',
    Home: '1,0',
    'Control+End': '15,29',
    'Control+Home': '0,0',
  };
  for (const [key, place] of Object.entries(route)) {
    await keyboard.press(key);
    expect(placeOf(focused(game)), key).toBe(place);
    expect(findAll(game, '[role=grid] [tabindex="0"]')).toEqual([focused(game)]);
  }
  expect(getComputedStyle(focused(game)).outlineStyle).toBe('solid');
});

test('Tab leaves the grid, and comes back to the cell that was clicked', async () => {
  const game = await mount(undefined, (tag) => `<div>${tag}<input></div>`);
  await mouse.click(cell(game, 1, 1));
  await keyboard.press('Tab');
  expect(document.activeElement.localName).toBe('input');
  await keyboard.press('Shift+Tab');
  expect(placeOf(focused(game))).toBe('1,1');
});

test('Enter and Space open and chord, F marks, and each move is announced', async () => {
  const game = await mount();
  game.focus();
  await keyboard.press('Control+End', 'Enter');
  expect([game.position, spoken(game)]).toEqual([OPENED, 'Opened 12 cells.']);
  await keyboard.press('ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'f');
  expect(spoken(game)).toBe('Flag, row 2, column 3.');
  await keyboard.press('ArrowRight', 'Space');
  expect([game.position[0], spoken(game)]).toEqual(['..110', 'Opened 1 cell.']);
  expect(cell(game, 2, 1).ariaLabel).toBe('2 mines nearby, row 3, column 2');
});

test('letter and digit keys work on Russian and French layouts', async () => {
  const game = await mount();
  game.focus();
  await keyboard.pressOnLayout('а', 'KeyF');
  expect(game.position[0][0]).toBe('F');
  await keyboard.pressOnLayout('é', 'Digit2');
  expect(size(game)).toEqual([16, 16, 40]);
  await keyboard.pressOnLayout('3', 'Digit3', 8);
  expect(size(game)).toEqual([16, 30, 99]);
});

test('3, 2 and 1 choose a difficulty, and the focus stays in the game as it shrinks', async () => {
  const game = await mount();
  game.focus();
  await keyboard.press('3', 'Control+End', '2');
  expect(size(game)).toEqual([16, 16, 40]);
  await keyboard.press('1');
  expect([size(game), placeOf(focused(game))]).toEqual([[9, 9, 10], '8,8']);
  find(game, 'select').focus();
  await keyboard.press('3');
  expect([game.difficulty, find(game, 'select').value]).toEqual(['hard', 'hard']);
});

test("the player's choice wins over the attributes until one of them changes", async () => {
  const game = await mount('rows="5" cols="6" mines="7"');
  find(game, 'select').focus();
  await keyboard.press('ArrowUp');
  game.theme = 'dark';
  await mouse.click(button(game, 'New game'));
  expect(size(game)).toEqual([16, 30, 99]);
  game.mines = 8;
  expect(size(game)).toEqual([5, 6, 8]);
});

test('the game takes neither the focus nor keys from the page', async () => {
  const game = await mount(undefined, (tag) => `<div><input>${tag}</div>`);
  const input = game.previousSibling;
  input.focus();
  game.reveal(3, 4);
  game.pause();
  game.resume();
  await keyboard.type('3fpn ');
  expect([input.value, game.position]).toEqual(['3fpn ', OPENED]);
});

test('keys with Ctrl stay with the browser', async () => {
  const game = await mount();
  const prevented = [];
  game.parentNode.addEventListener('keydown', (event) => prevented.push(event.defaultPrevented));
  game.focus();
  await keyboard.pressOnLayout('f', 'KeyF', 2);
  await keyboard.pressOnLayout('2', 'Digit2', 2);
  expect([prevented, game.minesLeft]).toEqual([[false, false], 3]);
});

test('P pauses and covers the board, and the keyboard stays with the game', async () => {
  const game = await mountOpened();
  await mouse.click(cell(game, 1, 1));
  await keyboard.press('p');
  expect(game.status).toBe('paused');
  expect(cell(game, 1, 1).checkVisibility({ visibilityProperty: true })).toBe(false);
  await keyboard.press('p');
  expect([game.status, placeOf(focused(game))]).toEqual(['playing', '1,1']);
});

async function openCustomDialog(game) {
  find(game, 'select').focus();
  await keyboard.press('End');
  await expect.poll(() => find(game, 'dialog[open]')).not.toBeNull();
}

test('the Custom dialog states its limits, and starts a game of any size', async () => {
  const game = await mount('difficulty="hard"');
  await openCustomDialog(game);
  await keyboard.press('Control+a', '1', '2', 'Tab', '2', '0');
  expect(find(game, 'dialog').innerText).toMatch(/1 to 1000[^]*0 to 239/);
  await keyboard.press('Enter');
  await expect.poll(() => size(game)).toEqual([12, 20, 99]);
  expect(focused(game).localName).toBe('select');
});

test('the Custom dialog refuses a single cell, and Escape leaves the game as it was', async () => {
  const game = await mountOpened();
  await openCustomDialog(game);
  await keyboard.press('Control+a', '1', 'Tab', '1', 'Enter');
  expect(find(game, 'dialog[open]').innerText).toMatch(/at least 2 cells/);
  await keyboard.press('Escape');
  await expect.poll(() => find(game, 'dialog')).toBeNull();
  expect(game.position).toEqual(OPENED);
});
