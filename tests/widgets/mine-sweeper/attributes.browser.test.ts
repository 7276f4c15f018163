import { fixture } from '@open-wc/testing';
import { MineSweeper } from 'slotkit/mine-sweeper';
import { generateBoard } from 'slotkit/mine-sweeper/engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextFrame } from '../../support/input.js';
import { button, findAll, mount, mountOpened, OPENED, record } from './game.js';

const size = (game) => [game.rows, game.cols, game.mines];

let warn;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => warn.mockRestore());

test.each([
  ['', [9, 9, 10]],
  ['difficulty=" Intermediate "', [16, 16, 40]],
  ['difficulty="EXPERT"', [16, 30, 99]],
  ['difficulty="hard" mines=" 150"', [16, 30, 150]],
  ['rows="12" cols="20" mines="35"', [12, 20, 35]],
  ['rows="10" cols="10"', [10, 10, 16]],
  ['rows="1" cols="2"', [1, 2, 1]],
  ['board="\n  .*.\n  ...\n" rows="7"', [2, 3, 1]],
])('%j gives %j', async (attributes, expected) => {
  const game = await mount(attributes);
  expect(size(game)).toEqual(expected);
  expect(findAll(game, '[role=grid] [role=row] > [role=gridcell]')).toHaveLength(
    game.rows * game.cols,
  );
  expect(warn).not.toHaveBeenCalled();
});

test.each([
  ['rows="abc"', [9, 9, 10], /rows="abc".*1 to 1000/],
  ['cols="1001"', [9, 9, 10], /cols="1001".*1 to 1000/],
  ['rows="2.5"', [9, 9, 10], /rows="2.5"/],
  ['mines="-1"', [9, 9, 10], /mines="-1".*0 to 80/],
  ['mines="500"', [9, 9, 80], /mines="500".*0 to 80/],
  ['rows="1" cols="1"', [9, 9, 10], /rows="1".*at least 2/],
  ['difficulty="insane"', [9, 9, 10], /difficulty="insane".*easy, normal, hard/],
  ['board="../.x"', [9, 9, 10], /board="..\/.x".*Row 2.*"x"/],
  ['first-click="never"', [9, 9, 10], /first-click="never".*opening, safe/],
  ['theme="pink"', [9, 9, 10], /theme="pink".*classic/],
  ['lang="tlh"', [9, 9, 10], /lang="tlh".*en, ru/],
])('%s falls back, with one warning and one event', async (attributes, expected, message) => {
  const errors = record(document, 'mines-error');
  const game = await mount(attributes);
  game.closable = true;
  await nextFrame();
  expect(size(game)).toEqual(expected);
  expect(errors).toEqual([{ message: expect.stringMatching(message) }]);
  expect(warn.mock.calls).toEqual([[errors[0].message]]);
});

test('attributes may change in any order, and are current on return', async () => {
  const game = await mountOpened();
  Object.assign(game, { board: null, mines: 500, rows: 40, cols: 40 });
  expect([game.status, size(game)]).toEqual(['ready', [40, 40, 500]]);
  expect(warn).not.toHaveBeenCalled();
});

test('other attributes, and a value set again, leave the game alone', async () => {
  const game = await mountOpened();
  const { board } = game;
  Object.assign(game, { board, theme: 'dark', lang: 'ru', noToolbar: true, firstClick: 'safe' });
  expect(game.position).toEqual(OPENED);
});

test.each(['opening', 'safe'])('a seed gives the board of generateBoard, with %s', async (rule) => {
  const game = await mount(`seed="tea" first-click="${rule}"`);
  const first = { row: 2, col: 3 };
  const board = generateBoard({
    rows: 9,
    cols: 9,
    mines: 10,
    first,
    seed: 'tea',
    firstClick: rule,
  });
  game.reveal(2, 3);
  board.forEach((line, row) => [...line].forEach((c, col) => c === '.' && game.reveal(row, col)));
  expect(game.status).toBe('won');
});

test('a move off the board is reported, and does not throw', async () => {
  const game = await mountOpened();
  game.reveal(0, 5);
  expect(game.position).toEqual(OPENED);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/reveal.*col.*0 to 4, not 5/)]]);
});

test.each([
  ['createElement', () => document.createElement('mine-sweeper')],
  ['new', () => new MineSweeper()],
  ['an upgrade', () => document.implementation.createHTMLDocument().createElement('mine-sweeper')],
])('properties set on an element from %s hold once it is in the page', async (_, create) => {
  const game = Object.assign(create(), { rows: 3, cols: 4, mines: 2, closable: true });
  (await fixture('<div></div>')).append(game);
  expect([size(game), findAll(game, '[role=gridcell]').length]).toEqual([[3, 4, 2], 12]);
  expect(button(game, 'Close').checkVisibility()).toBe(true);
});

test('a hint asked for just before a new game is not given to that game', async () => {
  const game = await mountOpened();
  const hint = game.hint();
  game.newGame();
  expect(await hint).toBeNull();
});
