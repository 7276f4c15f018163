import { generateBoard } from 'slotkit/mine-sweeper/engine';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse, nextFrame, touch, useViewport } from '../../support/input.js';
import * as ui from './features/support.js';
import {
  BOARD,
  button,
  cell,
  find,
  findAll,
  mount,
  mountOpened,
  OPENED,
  record,
  sleep,
} from './game.js';

const { choose, click, dialog, dialogText, marked, notes, result } = ui;
const SIZES = [
  [360, 740],
  [640, 360],
  [1280, 800],
];
const HARD = { rows: 16, cols: 30, mines: 99, seed: 'tea', first: { row: 8, col: 15 } };
const underHeader = (tag) => `<div style="padding-top: 30vh">${tag}</div>`;

function expectOnScreen(element) {
  const { top, bottom } = element.getBoundingClientRect();
  expect([top >= 0, bottom <= innerHeight]).toEqual([true, true]);
}

function isUncovered(game, element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = (down) => game.shadowRoot.elementFromPoint(x + width / 2, y + height * down);
  return at(0.1) === element && at(0.9) === element;
}

test.each(SIZES)('at %i x %i a hint and its cell are on the screen', async (width, height) => {
  await useViewport(width, height);
  const game = await mount('difficulty="hard" seed="tea"', underHeader);
  game.reveal(8, 15);
  await click(game, 'Hint');
  await expect.poll(() => notes(game)).toMatch(/is safe/);
  await expect.poll(() => isUncovered(game, find(game, '[data-hint=safe]'))).toBe(true);
  expectOnScreen(find(game, '[part~=note]:not([hidden])'));
});

test.each(SIZES)(
  'at %i x %i the result and its verdict are on the screen',
  async (width, height) => {
    await useViewport(width, height);
    const game = await mount('difficulty="hard" seed="tea"', underHeader);
    scrollTo(0, height < 400 ? 200 : 0);
    game.reveal(8, 15);
    game.reveal(0, generateBoard(HARD)[0].indexOf('*'));
    await expect.poll(() => result(game)).toMatch(/safe cell/);
    for (const part of ['message', 'result']) expectOnScreen(find(game, `[part~=${part}]`));
  },
);

/** Has a mine in its first corner, and in the opposite one the only cells that one click leaves. */
function boardWithFarCorner(rows, cols) {
  const lines = Array.from({ length: rows }, () => '.'.repeat(cols));
  lines[0] = '*'.padEnd(cols, '.');
  lines[rows - 2] = '*..'.padStart(cols, '.');
  lines[rows - 1] = '*'.padStart(cols, '.');
  return lines.join('/');
}

test.each([
  [360, 740, 12, 9, mouse.click, true],
  [360, 640, 16, 30, touch.tap, false],
  [360, 740, 60, 60, mouse.click, false],
  [640, 360, 9, 9, touch.tap, false],
])(
  'at %i x %i no panel covers the mine that was hit on %i x %i, nor the safe cell if both fit',
  async (width, height, rows, cols, press, bothFit) => {
    await useViewport(width, height);
    const game = await mount(`board="${boardWithFarCorner(rows, cols)}"`, underHeader);
    scrollTo(0, 0);
    await press(cell(game, 2, 2));
    await expect.poll(() => game.status).toBe('playing');
    await press(cell(game, 0, 0));
    await expect.poll(() => result(game)).toMatch(/safe cell/);
    const isClear = (selector) => find(game, selector) && isUncovered(game, find(game, selector));
    await nextFrame();
    await expect.poll(() => isClear('[data-state=exploded]')).toBe(true);
    if (bothFit) expect(isClear('[data-hint=safe]')).toBe(true);
    for (const part of ['message', 'result']) expectOnScreen(find(game, `[part~=${part}]`));
  },
);

test.each(SIZES)(
  'at %i x %i a mine in the lowest row in view stays in view',
  async (width, height) => {
    await useViewport(width, height);
    const game = await mount('difficulty="hard" seed="tea"', underHeader);
    game.reveal(8, 15);
    const mine = cell(game, 15, generateBoard(HARD)[15].indexOf('*'));
    mine.scrollIntoView({ block: 'end' });
    await touch.tap(mine);
    await expect.poll(() => result(game)).toMatch(/safe cell/);
    await nextFrame();
    await expect.poll(() => isUncovered(game, mine)).toBe(true);
  },
);

test('the verdict on a game that a script has lost does not scroll the page', async () => {
  await useViewport(360, 740);
  const game = await mount(`board="${boardWithFarCorner(16, 9)}"`, underHeader);
  scrollTo(0, 0);
  game.reveal(2, 2);
  game.reveal(0, 0);
  await expect.poll(() => result(game)).toMatch(/safe cell/);
  expect(scrollY).toBe(0);
});

test('in a box that is centred by a transform, a hint covers no cell', async () => {
  const centre = 'position: absolute; top: 50%; transform: translateY(-50%)';
  const game = await mount('difficulty="hard"', (tag) => `<div style="${centre}">${tag}</div>`);
  await game.hint();
  const box = (selector) => find(game, selector).getBoundingClientRect();
  expect(box('[part~=note]:not([hidden])').top).toBeGreaterThan(box('[role=grid]').bottom);
});

test('a hint sets apart the number that it speaks of, and explains its other marks', async () => {
  const game = await mount('difficulty="hard" seed="tea" no-guess');
  game.reveal(8, 15);
  await expect.poll(() => game.status).toBe('playing');
  for (let i = 0; i < 25; i++) {
    const { row, col, text } = await game.hint();
    const [, number] = /the (\d) in the thick frame/.exec(text) ?? [];
    const subjects = findAll(game, '[data-hint=subject]').map((one) => one.textContent);
    if (number) expect(subjects).toEqual([number]);
    expect(text.includes('Dotted cells')).toBe(marked(game, 'mine').length > 0);
    game.reveal(row, col);
  }
});

test('a sign shows while the board needs no guess', async () => {
  const game = await mount('');
  const hasSign = () => find(game, '[part=no-guess]').checkVisibility();
  expect(hasSign()).toBe(false);
  await choose(game, 'No-guess boards');
  await mouse.click(cell(game, 4, 4));
  await expect.poll(() => game.status).not.toBe('ready');
  await choose(game, 'No-guess boards');
  expect(hasSign()).toBe(true);
  game.newGame();
  expect(hasSign()).toBe(false);
});

test('Hint is disabled during a pause and after the end', async () => {
  const game = await mountOpened();
  const isOff = () => button(game, 'Hint').matches(':disabled, [aria-disabled=true]');
  for (const [act, expected] of [
    [() => game.pause(), true],
    [() => game.resume(), false],
    [() => game.reveal(0, 0), true],
    [() => game.undo(), false],
  ]) {
    act();
    await expect.poll(isOff).toBe(expected);
  }
});

test.each([
  ['Help', () => keyboard.press('F1')],
  ['the records', (game) => choose(game, 'Records')],
  ['the menu', ui.openMenu],
])('the clock stands still under %s', async (_, open) => {
  const game = await mountOpened();
  game.focus();
  await open(game);
  await expect.poll(() => dialog(game) ?? ui.menuItem(game, '')).toBeTruthy();
  const { elapsedMs } = game;
  await sleep(50);
  expect(game.elapsedMs).toBe(elapsedMs);
  await keyboard.press('Escape');
  await expect.poll(() => game.elapsedMs).toBeGreaterThan(elapsedMs);
});

test.each([
  ['ready', []],
  ['playing', ['End', 'Enter']],
  ['paused', ['End', 'Enter', 'p']],
  ['lost', ['Enter']],
])('Help lists the same keys while the game is %s', async (status, keys) => {
  const game = await mount();
  game.focus();
  for (const key of keys) await keyboard.press(key);
  expect(game.status).toBe(status);
  await keyboard.press('F1');
  await expect
    .poll(() => dialogText(game))
    .toMatch(
      /N New game 1 Easy 2 Normal 3 Hard P Pause H Hint Ctrl\+Z Undo M Menu and help F1 Help/,
    );
});

test.each([
  'Width: 4\nHeight: 1\nMines: 1\nBoard:\n*00\nEvents:\n',
  'Width: 3\nHeight: 1\nMines: 2\nBoard:\n*00\nEvents:\n',
  '.'.repeat(1001),
  '*../...@5,0',
])('the Russian refusal of file %# has no English word', async (content) => {
  ui.replace(console, 'warn', () => {});
  const game = await mount('lang="ru"');
  ui.drop(game, content);
  await expect.poll(() => notes(game)).toMatch(/^[^a-z]+$/);
});

test("the browser's own words about a file that cannot be read are not shown", async () => {
  ui.replace(console, 'warn', () => {});
  ui.replace(Blob.prototype, 'arrayBuffer', () => Promise.reject(new DOMException('file:///x')));
  const game = await mount();
  ui.drop(game, '*..');
  await expect.poll(() => notes(game)).toBe('The file could not be read.');
});

test('the embed code of a no-guess board has its start and its sign, and hints are safe', async () => {
  const write = ui.replace(navigator.clipboard, 'writeText', async () => {});
  const game = await mount('difficulty="normal" no-guess');
  await mouse.click(cell(game, 8, 15));
  await expect.poll(() => game.status).toBe('playing');
  await choose(game, 'Copy embed code');
  await expect.poll(() => notes(game)).toBe('Copied. Assisted game: it sets no record.');
  const copy = await mount(/<mine-sweeper (.*?)>/.exec(write.mock.calls[0][0])[1]);
  expect([copy.position, copy.elapsedMs]).toEqual([game.position, 0]);
  await expect.poll(() => find(copy, '[part=no-guess]').checkVisibility()).toBe(true);
  expect((await copy.hint()).kind).toBe('safe');
});

test('a board that logic does not solve gets no sign from the no-guess attribute', async () => {
  const [sure, unsure] = [
    await mount('board="..*.@0,0" no-guess'),
    await mount('board="*./../..@2,0" no-guess'),
  ];
  await expect.poll(() => find(sure, '[part=no-guess]').checkVisibility()).toBe(true);
  await unsure.hint();
  expect(find(unsure, '[part=no-guess]').checkVisibility()).toBe(false);
});

test.each(
  ['', 'storage-key="told"'].flatMap((key) => [
    [key, 'Control+z'],
    [key, 'h'],
  ]),
)(
  'with <mine-sweeper %s>, %s says at once that the game sets no record',
  async (attributes, key) => {
    onTestFinished(() => localStorage.clear());
    const game = await mount(`difficulty="hard" ${attributes}`);
    await mouse.click(cell(game, 8, 15));
    await mouse.click(find(game, '[data-state=closed]'), 'right');
    await keyboard.press(key);
    await expect.poll(() => notes(game)).toMatch(/\. Assisted game: it sets no record\.$/);
  },
);

test("a pasted board opens its start, and its clock waits for the player's move", async () => {
  const game = await mount();
  const starts = record(game, 'mines-start');
  ui.drop(game, `${BOARD}@3,4`);
  await expect.poll(() => game.position).toEqual(OPENED);
  await nextFrame();
  expect([game.elapsedMs, starts]).toEqual([0, []]);
  game.reveal(0, 1);
  expect(starts).toHaveLength(1);
  await expect.poll(() => game.elapsedMs).toBeGreaterThan(0);
});

test('Enter on the list in Records closes it, and neither exports nor ends the game', async () => {
  const download = ui.replace(HTMLAnchorElement.prototype, 'click', () => {});
  const game = await mountOpened();
  await choose(game, 'Records');
  await keyboard.press('Enter');
  await expect.poll(() => dialog(game)).toBeNull();
  expect([game.position, download.mock.calls]).toEqual([OPENED, []]);
});

test('in Custom, typing replaces what each field holds', async () => {
  const game = await mount('');
  const list = find(game, 'select');
  list.selectedIndex = list.length - 1;
  list.dispatchEvent(new Event('change', { bubbles: true }));
  await expect.poll(() => dialogText(game)).toMatch(/Custom board/);
  await keyboard.press('6', 'Tab', '7', 'Tab', '5', 'Enter');
  await expect.poll(() => [game.rows, game.cols, game.mines]).toEqual([6, 7, 5]);
});
