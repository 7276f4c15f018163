import { beforeEach, expect, test } from 'vitest';
import { keyboard } from '../../../support/input.js';
import { BOARD, mount, OPENED, record, sleep } from '../game.js';
import records from './fixtures/records-v1.json';
import stored from './fixtures/storage-v1.json';
import slots from './fixtures/storage-v1-slots.json';
import { choose, click, dialogText, drop, notes, replace, result, saved, win } from './support.js';

const KEY = 'storage-key="test"';
/** The first click wins it. */
const TRIVIAL = 'rows="1" cols="2" mines="1"';
const results = () => Object.keys(localStorage).filter((key) => key.includes('/results/'));
const isSaved = () => 'test/mines/game' in localStorage;

function storeFixture() {
  for (const [key, value] of Object.entries(stored)) localStorage[key] = JSON.stringify(value);
}

async function mountRestored() {
  const game = await mount(KEY);
  await expect.poll(() => game.status).toBe('paused');
  game.resume();
  return game;
}

beforeEach(() => {
  localStorage.clear();
  replace(console, 'warn', () => {});
});

test('without a storage key nothing is stored, and records last as long as the element', async () => {
  const game = await mount(TRIVIAL);
  game.reveal(0, 0);
  await expect.poll(() => result(game)).toMatch(/Your best time/);
  await choose(game, 'Show probabilities');
  await choose(game, 'Records');
  expect(dialogText(game)).toMatch(/Games 1 Win rate 100%/);
  expect(localStorage).toHaveLength(0);
});

test('a game, its history and the chosen size come back', async () => {
  const first = await mount(KEY);
  await first.hint();
  first.focus();
  await keyboard.press('2');
  first.reveal(8, 8);
  const { position } = first;
  first.remove();
  const game = await mountRestored();
  expect(game.position).toEqual(position);
  game.undo();
  game.newGame();
  expect([game.difficulty, isSaved()]).toEqual(['normal', false]);
});

test('a size that is chosen before the storage arrives stays, and is remembered', async () => {
  storeFixture();
  const game = await mount('');
  game.focus();
  await keyboard.press('3');
  game.storageKey = 'test';
  await expect.poll(() => localStorage['test/mines/settings/size']).toContain('"mines":99');
  expect([game.status, game.difficulty, isSaved()]).toEqual(['ready', 'hard', true]);
});

test("a file's game that was opened over the page's board comes back without that board", async () => {
  const first = await mount(`${KEY} board="${BOARD}"`);
  drop(first, '*..\n..*');
  await expect.poll(() => first.rows).toBe(2);
  first.reveal(0, 1);
  first.remove();
  expect((await mountRestored()).position).toEqual(['.2.', '...']);
});

test('what version 1 stored still reads', async () => {
  storeFixture();
  const game = await mountRestored();
  expect(game.position).toEqual(OPENED.with(1, '..F10'));
  expect(game.elapsedMs).toBeGreaterThanOrEqual(4200);
  win(game, BOARD);
  await expect.poll(() => result(game)).toMatch(/Your best time/);
  await choose(game, 'Records');
  expect(dialogText(game)).toMatch(/Games 2 .*61\.23s/);
});

test('the later slots and the lists of ids of version 1 read too', async () => {
  for (const [key, value] of Object.entries(slots)) localStorage[key] = JSON.stringify(value);
  const game = await mountRestored();
  expect(game.position).toEqual(OPENED);
  await choose(game, 'Back to the other game');
  expect(game.position).toEqual(OPENED.with(1, '..F10'));
  game.resume();
  win(game, BOARD);
  await expect.poll(() => result(game)).toMatch(/already ended/);
  expect(JSON.parse(localStorage['test/mines/won']).value).toEqual(['a3', 'a0']);
});

test.each(['difficulty="hard"', 'seed="x"', 'no-guess'])(
  'a stored game does not override %s, and is kept',
  async (attribute) => {
    storeFixture();
    const game = await mount(`${KEY} ${attribute}`);
    await game.hint();
    expect([game.status, isSaved()]).toEqual(['ready', true]);
  },
);

test.each([
  ['a hint', (game) => game.hint()],
  ['undo', (game) => game.undo()],
  ['the overlay', (game) => choose(game, 'Show probabilities')],
  ['a saved board', (game) => saved(() => choose(game, 'Save as text'))],
])('a game with %s sets no record, even after a reload', async (_, assist) => {
  storeFixture();
  const first = await mountRestored();
  await assist(first);
  first.remove();
  const game = await mountRestored();
  win(game, BOARD);
  await expect.poll(() => result(game)).toMatch(/Assisted game/);
  expect(results()).toHaveLength(1);
});

test("two games under one key keep each other's results, though each restarts at once", async () => {
  const games = [await mount(`${KEY} ${TRIVIAL}`), await mount(`${KEY} ${TRIVIAL}`)];
  for (const game of games) game.addEventListener('mines-end', () => game.newGame());
  for (const game of [...games, ...games]) game.reveal(0, 0);
  await expect.poll(() => results().length).toBe(4);
});

test.each(['{"version":1,"val', '{"version":1,"value":{"rows":9,"board":"*."}}'])(
  'the damaged game %s is set aside and reported',
  async (text) => {
    localStorage['test/mines/game'] = text;
    const game = await mount(KEY);
    await expect.poll(() => notes(game)).toMatch(/damaged/);
    expect(localStorage['test/damaged/mines/game']).toBe(text);
    game.cycleMark(0, 0);
    expect(JSON.parse(localStorage['test/mines/game']).value.moves).toHaveLength(1);
  },
);

test("a newer version's game is left alone", async () => {
  const text = (localStorage['test/mines/game'] = '{"version":2,"value":{}}');
  const game = await mount(KEY);
  await expect.poll(() => notes(game)).toMatch(/newer version/);
  game.cycleMark(0, 0);
  game.newGame();
  expect(localStorage['test/mines/game']).toBe(text);
});

test('a full store is reported, and play goes on', async () => {
  replace(Storage.prototype, 'setItem', () => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const game = await mount(`${KEY} board="${BOARD}"`);
  const errors = record(game, 'mines-error');
  game.reveal(3, 4);
  await expect.poll(() => notes(game)).toMatch(/storage is full/);
  win(game, BOARD);
  expect([game.status, errors.length]).toEqual(['won', 1]);
});

test('blocked storage is reported once, and play goes on', async () => {
  replace(Storage.prototype, 'getItem', () => {
    throw new DOMException('', 'SecurityError');
  });
  const errors = record(document, 'mines-error');
  const game = await mount(`${KEY} board="${BOARD}"`);
  await expect.poll(() => notes(game)).toMatch(/blocks storage/);
  win(game, BOARD);
  await expect.poll(() => result(game)).toBeTruthy();
  expect([game.status, errors.length]).toEqual(['won', 1]);
});

test('the time since the last move comes back after the element was removed', async () => {
  storeFixture();
  const first = await mountRestored();
  await sleep(300);
  first.remove();
  await expect
    .poll(() => JSON.parse(localStorage['test/mines/game']).value.ms)
    .toBe(first.elapsedMs);
  expect((await mountRestored()).elapsedMs).toBeGreaterThanOrEqual(first.elapsedMs);
});

test('records import once, show their figures, and export as they came', async () => {
  const game = await mount(KEY);
  for (const added of [4, 0]) {
    drop(game, JSON.stringify(records));
    await expect.poll(() => notes(game)).toBe(`New results: ${added}.`);
  }
  await choose(game, 'Records');
  await expect
    .poll(() => dialogText(game))
    .toMatch(/Games 4 Win rate 75% Streak 1 Best streak 2 .*12\.34s.*25\.00s.*30\.00s/);
  const file = await saved(() => click(game, 'Export'));
  expect(JSON.parse(new TextDecoder().decode(file))).toEqual(records);
});

test.each([
  [{ version: 2 }, /newer version/],
  [{ results: [records.results[0], { ...records.results[1], ms: -1 }] }, /damaged/],
])('records with %j are refused whole', async (change, message) => {
  const game = await mount(KEY);
  drop(game, JSON.stringify({ ...records, ...change }));
  await expect.poll(() => notes(game)).toMatch(message);
  expect(results()).toEqual([]);
});
