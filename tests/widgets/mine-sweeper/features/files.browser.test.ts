import { parseBoard, parseReplay } from 'slotkit/mine-sweeper/engine';
import { beforeEach, expect, test } from 'vitest';
import { axeViolations, keyboard, mouse } from '../../../support/input.js';
import { BOARD, cell, find, mount, mountOpened, OPENED, record } from '../game.js';
import records from './fixtures/records-v1.json';
import * as ui from './support.js';

const { choose, click, dialog, dialogText, drop, notes, replace, saved } = ui;
const REPLAY = `Width: 3\nHeight: 2\nMines: 1\nBoard:\n*00\n000\nEvents:
0.00 lc (40 8)\n0.00 lr (40 8)\n0.20 rc (8 8)\n0.20 rr (8 8)\n0.40 lc (8 24)\n0.40 lr (8 24)\n`;

beforeEach(() => void replace(console, 'warn', () => {}));

test('a dropped Tatham ID is played from its first cell, and a new game leaves it', async () => {
  const game = await mount('difficulty="normal"');
  drop(game, '9x9:6,6,u020000c40411002030000');
  await expect.poll(() => game.status).toBe('playing');
  expect([game.rows, game.position[6][6]]).toEqual([9, '0']);
  game.newGame();
  expect(game.rows).toBe(16);
});

test('Ctrl+V opens a board, but only while the game has the focus', async () => {
  const game = await mount('', (tag) => `<div><textarea>*..\n...</textarea>${tag}</div>`);
  game.previousSibling.select();
  game.previousSibling.focus();
  await keyboard.press('Control+c', 'Control+v');
  await game.hint();
  expect(game.rows).toBe(9);
  game.focus();
  await keyboard.press('Control+v');
  await expect.poll(() => game.position).toEqual(['...', '...']);
});

test('a middle click pastes nothing, although Linux offers the selected text', async () => {
  const game = await mountOpened();
  const clipboardData = new DataTransfer();
  clipboardData.setData('text', '*../...');
  const paste = () => document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  game.focus();
  await mouse.click(cell(game, 2, 2), 'middle');
  paste();
  await ui.openMenu(game);
  expect(game.position).toEqual(OPENED);
  await keyboard.press('Escape', 'Shift');
  paste();
  await expect.poll(() => game.rows).toBe(2);
});

test('the menu opens a file that the player picks', async () => {
  const game = await mount();
  replace(HTMLInputElement.prototype, 'click', function () {
    const picked = new DataTransfer();
    picked.items.add(new File([Uint8Array.of(3, 2, 0, 1, 0, 0)], 'board.mbf'));
    this.files = picked.files;
    this.dispatchEvent(new Event('change'));
  });
  await choose(game, 'Open a file…');
  await expect.poll(() => game.position).toEqual(['...', '...']);
});

test.each([
  ['a ragged board', '*..\n..', /Row 2 has 2 cells/, /В строке 2 клеток: 2/],
  ['a cut replay', REPLAY.slice(0, 40), /truncated/, /обрываются/],
  ['a huge file', new Uint8Array(6 * 2 ** 20), /5 MB/, /5 МБ/],
  ['another format', 'hello there', /Unsupported/, /не поддерживается/],
])('%s is refused in both languages, and the game goes on', async (_, content, en, ru) => {
  const game = await mountOpened();
  const errors = record(game, 'mines-error');
  drop(game, content);
  await expect.poll(() => notes(game)).toMatch(en);
  game.lang = 'ru';
  await expect.poll(() => notes(game)).toMatch(ru);
  expect([game.status, game.position, errors.length]).toEqual(['playing', OPENED, 1]);
});

test('a saved board and a saved replay read back the same', async () => {
  const game = await mountOpened();
  const ends = record(game, 'mines-end');
  ui.win(game, BOARD);
  const board = BOARD.split('/');
  for (const command of ['Save as text', 'Save as MBF']) {
    expect(parseBoard(await saved(() => choose(game, command)))).toEqual({ board });
  }
  const replay = await saved(() => choose(game, 'Save replay'));
  expect(parseReplay(replay)).toEqual({ board, result: 'won', ms: ends[0].ms });
});

test('a board is copied as a snippet, and as a link only with share-url', async () => {
  const write = replace(navigator.clipboard, 'writeText', async () => {});
  const game = await mountOpened();
  await ui.openMenu(game);
  expect(ui.menuItem(game, 'Copy link')).toBeUndefined();
  await keyboard.press('Escape');
  game.shareUrl = 'https://example.org/play';
  await choose(game, 'Copy link');
  await choose(game, 'Copy embed code');
  const [link, snippet] = write.mock.calls.flat();
  expect(link).toBe(`https://example.org/play#board=${BOARD}`);
  expect(snippet).toContain(`<mine-sweeper board="${BOARD}"></mine-sweeper>`);
});

test('without a clipboard, the text is shown for copying by hand', async () => {
  replace(navigator.clipboard, 'writeText', () => Promise.reject(new Error()));
  const game = await mountOpened();
  await choose(game, 'Copy embed code');
  await expect.poll(() => find(game, 'dialog textarea')?.value).toContain(BOARD);
});

test('the viewer plays, steps and seeks by keyboard, and the game waits', async () => {
  const game = await mountOpened();
  const flags = () => dialog(game).querySelectorAll('[data-state=flag]').length;
  drop(game, REPLAY);
  await expect.poll(() => dialogText(game)).toMatch(/Move 0 of 3/);
  await keyboard.press('Enter');
  await expect.poll(() => dialogText(game)).toMatch(/Move 3 of 3, 0\.40s · Won/);
  await keyboard.press('Shift+Tab', 'Enter');
  expect([dialogText(game), flags()]).toEqual([expect.stringMatching(/Move 2 of 3/), 1]);
  await keyboard.press('Tab', 'Tab', 'Tab', 'ArrowLeft');
  expect([dialogText(game), flags()]).toEqual([expect.stringMatching(/Move 1 of 3/), 0]);
  await keyboard.press('Escape');
  expect([game.status, game.position]).toEqual(['paused', OPENED]);
});

test('the viewer follows the chosen speed, and can be paused', async () => {
  let now = 0;
  const game = await mountOpened();
  drop(game, REPLAY);
  await expect.poll(() => dialog(game)).toBeTruthy();
  replace(performance, 'now', () => now);
  dialog(game).querySelector('select').focus();
  await keyboard.press('ArrowUp');
  await click(game, 'Play');
  now = 500;
  await expect.poll(() => dialogText(game)).toMatch(/Move 2 of 3, 0\.25s/);
  // A click on a tool button leaves the focus where it was.
  dialog(game).querySelector('[autofocus]').focus();
  await keyboard.press('Enter');
  expect(dialog(game).querySelector('[autofocus]').ariaLabel).toBe('Play');
});

test.each(['light', 'dark', 'classic'])(
  'axe finds nothing in any panel or dialog in the %s theme',
  async (theme) => {
    const game = await mountOpened(`theme="${theme}" share-url="/" style="width: 344px"`);
    const check = async () => expect(await axeViolations(game)).toEqual([]);
    drop(game, JSON.stringify(records));
    await choose(game, 'Show probabilities');
    await game.hint();
    await check();
    game.reveal(0, 0);
    await expect.poll(() => ui.result(game)).toMatch(/safe cell/);
    await check();
    expect(game.scrollWidth).toBe(344);
    await ui.openMenu(game);
    await check();
    await keyboard.press('Escape');
    await choose(game, 'Replay');
    await check();
    await keyboard.press('Escape');
    game.board = null;
    await choose(game, 'Records');
    await expect.poll(() => dialogText(game)).toMatch(/Recent games/);
    await check();
  },
  60_000,
);
