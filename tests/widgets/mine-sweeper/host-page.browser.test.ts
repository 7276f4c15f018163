import { fixture } from '@open-wc/testing';
import { MineSweeper } from 'slotkit/mine-sweeper';
import { afterEach, expect, test } from 'vitest';
import { axeViolations, emulateMedia, keyboard, mouse, nextFrame } from '../../support/input.js';
import { BOARD, button, cell, find, findAll, mount, mountOpened, OPENED, record } from './game.js';

afterEach(() => emulateMedia({ forcedColors: null, colorScheme: null }));

const side = (game) => cell(game, 0, 0).getBoundingClientRect().width;

test('two games on a page keep to themselves', async () => {
  const first = await mount(undefined, (tag) => `<div>${tag}${tag}</div>`);
  await mouse.click(cell(first.nextSibling, 3, 4));
  await keyboard.press('2');
  expect([first.status, first.rows, first.nextSibling.rows]).toEqual(['ready', 4, 16]);
});

test('it plays in a form in a dialog in a shadow root, and submits nothing', async () => {
  const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
  root.innerHTML = `<dialog><form method="dialog"><mine-sweeper board="${BOARD}"></form></dialog>`;
  root.firstChild.showModal();
  const game = root.querySelector('mine-sweeper');
  await mouse.click(button(game, 'New game'));
  await mouse.click(cell(game, 3, 4));
  await keyboard.press('Enter');
  expect([game.position, root.firstChild.open]).toEqual([OPENED, true]);
});

test("the page's styles change nothing in it, and it adds none to the page", async () => {
  const plain = await mountOpened();
  const hostile = `<style>#hostile, #hostile * { font: italic 40px/4 serif !important; color: red;
    letter-spacing: 1em; text-indent: 3em; direction: rtl; white-space: pre; }</style>`;
  const styled = await mount(undefined, (tag) => `<div id="hostile">${hostile}${tag}</div>`);
  styled.reveal(3, 4);
  await nextFrame();
  const look = (game) => [
    find(game, '[part=frame]').offsetWidth,
    find(game, '[part=frame]').offsetHeight,
    cell(game, 0, 3).offsetLeft,
    getComputedStyle(cell(game, 0, 3)).font,
  ];
  expect(look(styled)).toEqual(look(plain));
  expect(document.adoptedStyleSheets).toEqual([]);
  expect(plain.getAttributeNames()).toEqual(['board']);
});

test('hidden hides it, whatever display the page gives it', async () => {
  const game = await mount('hidden style="display: flex"');
  expect(game.checkVisibility()).toBe(false);
});

test.each([
  [1200, 32, false],
  [870, 28, false],
  [360, 24, true],
])('in %i px the cells of a hard board take %i px', async (width, expected, scrolls) => {
  const game = await mount(
    'difficulty="hard"',
    (tag) => `<div style="width: ${width}px">${tag}</div>`,
  );
  const area = find(game, '.sk-scroll-area');
  expect([side(game), area.scrollWidth > area.clientWidth]).toEqual([expected, scrolls]);
});

test.each(['block', 'flex', 'grid', 'table'])('it never widens a 360 px %s', async (display) => {
  const around = (tag) =>
    `<main style="display: ${display}; width: 360px"><div>${tag}</div></main>`;
  const game = await mount('cols="1000" rows="3" closable lang="ru"', around);
  expect(game.closest('main').scrollWidth).toBe(360);
});

test('a height set by the page makes the board scroll inside', async () => {
  const game = await mount('difficulty="hard" style="height: 300px"');
  expect(find(game, '[part=frame]').offsetHeight).toBe(300);
});

test('CSS properties set the size and colour of cells', async () => {
  const game = await mount('style="--mines-cell-size: 48px; --mines-closed: rgb(1, 2, 3)"');
  expect(side(game)).toBe(48);
  expect(getComputedStyle(cell(game, 8, 8)).backgroundColor).toBe('rgb(1, 2, 3)');
});

test("it follows the page's language live, and its own lang wins", async () => {
  const game = await mount(undefined, (tag) => `<div lang="en">${tag}</div>`);
  game.parentNode.lang = 'ru-RU';
  await expect.poll(() => cell(game, 0, 0).ariaLabel).toBe('Закрыто, строка 1, столбец 1');
  game.lang = 'en';
  await expect.poll(() => cell(game, 0, 0).ariaLabel).toBe('Closed, row 1, column 1');
});

test('a host can add a language, even to a game that is showing', async () => {
  const game = await mount(undefined, (tag) => `<div lang="de">${tag}</div>`);
  MineSweeper.addLanguage('de', { newGame: 'Neues Spiel', helpTitle: 'Spielregeln' });
  await expect.poll(() => button(game, 'Neues Spiel')).toBeDefined();
  game.focus();
  await keyboard.press('F1');
  await expect.poll(() => find(game, 'dialog[open]')?.innerText).toMatch(/Spielregeln[^]*Mouse/);
});

/** Shows every number from 1 to 8, and every mark. */
const NUMBERS = '*********....../*.**.**.*..***./****.*...*.*..../...*.....*......'.split('/');

test.each(['light', 'dark', 'classic'])(
  'axe finds nothing in the %s theme',
  async (theme) => {
    const board = NUMBERS.map((row) => row.padEnd(16, '.'));
    const game = await mount(`theme="${theme}" board="${board.join('/')}" closable`);
    const check = async () => expect(await axeViolations(game)).toEqual([]);
    await check();
    for (const [row, col] of [
      [0, 0],
      [0, 1],
      [0, 1],
      [3, 15],
    ])
      game.cycleMark(row, col);
    board.forEach((line, row) => [...line].forEach((c, col) => c === '.' && game.reveal(row, col)));
    await check();
    game.pause();
    await check();
    game.resume();
    game.reveal(0, 2);
    await check();
    game.board = '*.';
    game.reveal(0, 1);
    await check();
    game.focus();
    await keyboard.press('F1');
    await expect.poll(() => find(game, 'dialog[open]')).not.toBeNull();
    await check();
  },
  120_000,
);

test('with forced colours, closed and empty cells still differ', async () => {
  await emulateMedia({ forcedColors: 'active' });
  const game = await mountOpened();
  const [closed, empty] = [cell(game, 0, 0), cell(game, 0, 4)].map((one) => getComputedStyle(one));
  expect([closed.boxShadow === 'none', empty.boxShadow === 'none']).toEqual([false, true]);
});

test('the DOM is the same wherever the closed mines are', async () => {
  const games = [await mount('board="*../..."'), await mount('board=".../..*"')];
  const [a, b] = games.map((game) => findAll(game, '[role=grid]')[0].outerHTML);
  expect(a).toBe(b);
});

test.each(['newGame', 'undo'])(
  'a first move that ends the game leaves no result if mines-start calls %s()',
  async (method) => {
    const game = await mount('board="*./.."');
    const ends = record(game, 'mines-end');
    game.addEventListener('mines-start', () => game[method]());
    game.reveal(0, 0);
    await game.hint();
    expect([game.status, ends]).toEqual(['ready', []]);
    expect(game.shadowRoot.textContent).not.toContain('Game over');
  },
);
