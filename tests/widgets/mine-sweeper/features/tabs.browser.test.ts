// Two games under one key share their storage as two tabs do.
import { beforeEach, expect, test } from 'vitest';
import { keyboard, mouse } from '../../../support/input.js';
import { BOARD, cell, mount, mountOpened, OPENED, record } from '../game.js';
import records from './fixtures/records-v1.json';
import stored from './fixtures/storage-v1.json';
import * as ui from './support.js';

const { choose, click, dialogText, drop, notes, replace, result, win } = ui;
const LINK = '..*../...../*..../...../....*';
const results = () => Object.keys(localStorage).filter((key) => key.includes('/results/'));

/** Resolves once the stored data has arrived.  */
async function openTab(attributes = '') {
  const game = await mount(`storage-key="test" style="--mines-cell-size: 24px" ${attributes}`);
  await ui.openMenu(game);
  await keyboard.press('Escape');
  return game;
}

/** Two tabs on the game of the fixture, both resumed. */
async function openTwice() {
  for (const [key, value] of Object.entries(stored)) localStorage[key] = JSON.stringify(value);
  const tabs = [await openTab(), await openTab()];
  for (const tab of tabs) tab.resume();
  return tabs;
}

function reload(game, attributes) {
  game.remove();
  return openTab(attributes);
}

/** A browser tells the other tabs of each change. */
const tellTabs = () => dispatchEvent(new StorageEvent('storage'));

function fillStorage() {
  return replace(Storage.prototype, 'setItem', () => {
    throw new DOMException('', 'QuotaExceededError');
  });
}

const recordsFile = (count) =>
  JSON.stringify({
    ...records,
    results: Array.from({ length: count }, (_, i) => ({ ...records.results[0], id: `${i}` })),
  });

beforeEach(() => {
  localStorage.clear();
  replace(console, 'warn', () => {});
});

test.each([
  ['starts a new game', (tab) => tab.newGame()],
  ['pauses', (tab) => tab.pause()],
  ['loses', (tab) => tab.reveal(0, 0)],
  ['undoes every move', (tab) => [tab.undo(), tab.undo()]],
])('a stale tab that %s leaves the newer save alone', async (_, act) => {
  const [a, b] = await openTwice();
  await mouse.click(cell(a, 3, 0), 'right');
  act(b);
  b.remove();
  tellTabs();
  expect((await openTab()).position).toEqual(a.position);
});

test('a tab that loads a game and presses 1 has the way back to it', async () => {
  const [a, b] = await openTwice();
  a.remove();
  b.focus();
  await keyboard.press('1');
  const again = await reload(b);
  expect(again.status).toBe('ready');
  await choose(again, 'Back to the other game');
  expect(again.position).toEqual(a.position);
});

test('a tab says that its moves are not saved once another has won the game', async () => {
  const [a, b] = await openTwice();
  b.cycleMark(3, 0);
  win(a, BOARD);
  b.cycleMark(0, 1);
  await expect.poll(() => notes(b)).toMatch(/won in another tab/);
  expect([notes(a), (await reload(a)).status]).toEqual(['', 'ready']);
});

test('two tabs on different games each get their own back, and the menu has the other', async () => {
  const [a, b] = await openTwice();
  a.cycleMark(3, 0);
  b.newGame();
  b.cycleMark(0, 1);
  const again = await reload(a);
  expect(again.position).toEqual(a.position);
  await choose(again, 'Back to the other game');
  expect(again.position).toEqual(b.position);
});

test.each([
  ['lost', () => {}, 2],
  ['lost with a hint', (tab) => tab.hint(), 1],
])('a game that is %s in one tab gives no result in another', async (_, assist, count) => {
  const [a, b] = await openTwice();
  await assist(a);
  await mouse.click(cell(a, 0, 0));
  win(b, BOARD);
  await expect.poll(() => result(b)).toMatch(/already ended in another tab/);
  expect(results()).toHaveLength(count);
  expect((await reload(b)).status).toBe('ready');
});

test('a hint in one tab makes the game an assisted one in the other', async () => {
  const [a, b] = await openTwice();
  await a.hint();
  win(b, BOARD);
  await expect.poll(() => result(b)).toMatch(/Assisted game/);
});

test('a move after a hint in another tab is saved, with no warning', async () => {
  const [a, b] = await openTwice();
  const errors = [];
  b.addEventListener('mines-error', ({ detail }) => errors.push(detail.message));
  await a.hint();
  await mouse.click(cell(b, 3, 0), 'right');
  expect([notes(b), errors]).toEqual([expect.stringMatching(/^Assisted game/), []]);
  const { position } = b;
  expect((await reload(b)).position).toEqual(position);
});

test("the player's game survives a link that is played, and comes back without it", async () => {
  const game = await openTab();
  await keyboard.press('3');
  await mouse.click(cell(game, 3, 3));
  const { position } = game;
  game.board = LINK;
  game.cycleMark(0, 0);
  const onLink = await reload(game, `board="${LINK}"`);
  expect([onLink.position[0], notes(onLink)]).toEqual(['F....', expect.stringMatching(/kept/)]);
  onLink.board = null;
  expect([onLink.position, onLink.status]).toEqual([position, 'paused']);
});

test('a link opens its board although a difficulty was chosen and played on its page', async () => {
  const game = await openTab(`board="${LINK}"`);
  await keyboard.press('2');
  await mouse.click(cell(game, 3, 3));
  const again = await reload(game, `board="${LINK}"`);
  expect([again.rows, again.status]).toEqual([5, 'ready']);
  expect((await reload(again)).position).toEqual(game.position);
});

test("a link takes the place of none of the player's eight games, and a ninth says so first", async () => {
  const game = await openTab();
  const seeds = () =>
    Object.values(localStorage)
      .map((text) => /day\d/.exec(text)?.[0])
      .sort();
  const begin = (day) => {
    game.seed = `day${day}`;
    game.cycleMark(0, 0);
  };
  for (let day = 1; day <= 8; day++) begin(day);
  const eight = seeds();
  expect([new Set(eight).size, notes(game)]).toEqual([8, '']);
  game.board = LINK;
  game.cycleMark(0, 0);
  await expect.poll(() => notes(game)).toMatch(/This board is not saved/);
  expect(seeds()).toEqual(eight);
  game.board = null;
  game.seed = 'day9';
  await expect.poll(() => notes(game)).toMatch(/A move here will drop the oldest/);
  expect(seeds()).toEqual(eight);
  game.cycleMark(0, 0);
  await expect.poll(() => notes(game)).toMatch(/oldest has been dropped/);
  expect(seeds()).toEqual([...eight.slice(1), 'day9']);
});

test('a file that is opened over a game offers the way back, even without storage', async () => {
  const game = await mountOpened();
  drop(game, '*../...');
  await click(game, 'Back to the other game');
  expect([game.position, game.status, notes(game)]).toEqual([OPENED, 'paused', '']);
});

test('a full store is reported in every game, and the note goes when there is room', async () => {
  const game = await openTab(`board="${BOARD}"`);
  const errors = record(game, 'mines-error');
  const full = fillStorage();
  for (const count of [1, 2]) {
    game.newGame();
    await mouse.click(cell(game, 3, 4));
    await mouse.click(cell(game, 0, 0), 'right');
    await expect.poll(() => notes(game)).toMatch(/storage is full/);
    expect(errors).toHaveLength(count);
  }
  full.mockRestore();
  await mouse.click(cell(game, 3, 0), 'right');
  expect(notes(game)).toBe('');
});

test('a result that cannot be stored is called neither saved nor best', async () => {
  const game = await openTab('rows="1" cols="2" mines="1"');
  fillStorage();
  await mouse.click(cell(game, 0, 0));
  await expect.poll(() => result(game)).toMatch(/could not be saved/);
  await choose(game, 'Records');
  expect(dialogText(game)).toMatch(/Games 0/);
});

test.each([
  [1000, fillStorage, /Nothing was imported: .* full/],
  [38_000, () => {}, /Nothing was imported: .*2 MB/],
])('%i results without room are refused once, inside the dialog', async (count, fill, message) => {
  const game = await openTab();
  const errors = record(game, 'mines-error');
  await choose(game, 'Records');
  fill();
  drop(game, recordsFile(count));
  await expect.poll(() => dialogText(game)).toMatch(message);
  expect([errors.length, results(), notes(game)]).toEqual([1, [], '']);
});

test('5,000 results import, and the table builds only the rows in sight', async () => {
  const game = await openTab();
  await choose(game, 'Records');
  drop(game, recordsFile(5000));
  await expect.poll(() => dialogText(game)).toMatch(/Games 5000 .*30\.00s.*New results: 5000/);
  expect(ui.dialog(game).querySelectorAll('[role=row]').length).toBeLessThan(50);
});
