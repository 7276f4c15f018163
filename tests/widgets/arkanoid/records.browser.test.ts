import { expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import version1 from './fixtures/storage-v1.json';
import { all, catchPrize, click, errors, fastForward, listOf, mount } from './support.js';
import { mountLevels, ONE_BLOCK, text, until, WALL } from './support.js';

const records = (game) => game.findChild('records');
const dialogText = (game) => text(game, 'dialog[open]');

function storeVersion1() {
  for (const [key, entry] of Object.entries(version1)) {
    localStorage.setItem(key, JSON.stringify(entry));
  }
}

async function save(game) {
  game.scrollIntoView();
  await click(game, 'Menu', 'Saved games', 'Save this game', 'Close');
}

test('a save holds the start of its level, and survives a reload', async () => {
  const levels = listOf(ONE_BLOCK, WALL);
  const before = await mount({ levels });
  fastForward(before);
  await until(before, 'ready');
  for (const prize of ['score500', 'life']) catchPrize(before, prize);
  await save(before);
  before.destroy();

  const game = await mount({ levels });
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect
    .poll(() => [game.level, game.score, game.total, game.highScore, game.lives])
    .toEqual([2, 0, 25, 25, 3]);
});

test('a save can be deleted', async () => {
  const game = await mount();
  await click(game, 'Menu', 'Saved games', 'Save this game', 'Delete');
  expect(dialogText(game)).toContain('No games are saved yet.');
  expect(localStorage).toHaveLength(0);
});

test("a save of the page's levels loads while a file is open", async () => {
  storeVersion1();
  const game = await mount();
  await game.loadLevels(WALL);
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect.poll(() => [game.level, game.total, game.lives]).toEqual([4, 5200, 5]);
});

test('a save of a file that is not open asks for that file', async () => {
  const before = await mount();
  await before.loadLevels(WALL);
  await save(before);
  before.destroy();
  const game = await mount();
  await click(game, 'Menu', 'Saved games', 'Load');
  expect(text(game, '.sk-notice')).toContain('First open the file that has "Test Pit"');
});

test('a win is recorded at once, and takes the name that is typed', async () => {
  const game = await mountLevels(ONE_BLOCK);
  fastForward(game);
  expect(records(game).winners).toMatchObject([{ name: '', total: 25 }]);
  await mouse.click(all(game, '.sk-end-screen input')[0]);
  await keyboard.type('<i>Map Pad');
  await keyboard.press('Enter');
  await expect.poll(() => dialogText(game)).toMatch(/1\s+<i>Map Pad\s+25/);
  expect(records(game).winners).toHaveLength(1);
});

test('a lost game is not recorded', async () => {
  const game = await mountLevels(WALL);
  fastForward(game, { dodge: true });
  expect([game.status, localStorage.length]).toEqual(['lost', 0]);
});

test('two games on one storage lose none of their saves, wins and settings', async () => {
  const games = [await mountLevels(ONE_BLOCK), await mountLevels(ONE_BLOCK)];
  for (const game of games) {
    await save(game);
    fastForward(game);
  }
  records(games[0]).setPreferences({ music: false });
  records(games[1]).setPreferences({ speed: 'slow' });
  for (const { saves, winners, preferences } of games.map(records)) {
    expect([saves.length, winners.length]).toEqual([2, 2]);
    expect(preferences).toMatchObject({ music: false, speed: 'slow' });
  }
});

test('storage-key keeps games apart', async () => {
  storeVersion1();
  const game = await mount({ 'storage-key': 'other' });
  expect(records(game).saves).toEqual([]);
  game.storageKey = null;
  expect(records(game).saves).toHaveLength(1);
});

test('all that version 1 stored is read', async () => {
  storeVersion1();
  const { winners, saves, preferences } = records(await mount());
  expect(winners).toMatchObject([{ name: 'Tug One', total: 41250 }]);
  expect(saves).toMatchObject([{ checkpoint: { level: 4, highScore: 2100 } }]);
  expect(preferences).toEqual({
    sound: false,
    music: false,
    muted: true,
    controls: 'keys',
    speed: 'fast',
    language: 'en',
    player: 'Tug One',
  });
});

test('damaged and newer entries are passed over, and stay in the storage', async () => {
  storeVersion1();
  const unreadable = {
    'arkanoid/saves/1': '{"version":1,"value":{"time":1}}',
    'arkanoid/winners/1': '{oops',
    'arkanoid/winners/2': '{"version":2,"value":{"time":1,"name":"","total":1}}',
    'arkanoid/settings/speed': '{"version":1,"value":"warp"}',
  };
  Object.assign(localStorage, unreadable);
  const { winners, saves, preferences } = records(await mount());
  expect([winners.length, saves.length, preferences.speed]).toEqual([1, 1, 'normal']);
  expect({ ...localStorage }).toMatchObject(unreadable);
});

test('when the storage is full, the player is told and the save lasts for the visit', async () => {
  const game = await mount();
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  onTestFinished(() => full.mockRestore());
  await save(game);
  expect(errors(game)).toEqual([expect.stringContaining('could not store')]);
  expect(records(game).saves).toHaveLength(1);
});
