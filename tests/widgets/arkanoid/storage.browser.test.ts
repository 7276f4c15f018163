import { expect, test } from 'vitest';
import { keyboard, mouse, touch, useTouch, useViewport } from '../../support/input.js';
import version1 from './fixtures/storage-v1.json';
import version2 from './fixtures/storage-v2.json';
import { unnamed } from './level-texts.js';
import { all, button, catchPrize, click, dialog, dialogText, drop, errors } from './support.js';
import { fastForward, listOf, mount, mountLevels, ONE_BLOCK, spyOn, text } from './support.js';
import { until, WALL } from './support.js';

const standing = (game) => [game.level, game.total, game.highScore, game.lives];
const stored = (group) => Object.keys(localStorage).filter((key) => key.includes(`/${group}/`));

function store(entries) {
  for (const [key, entry] of Object.entries(entries)) {
    localStorage.setItem(key, JSON.stringify(entry));
  }
}

const fillStorage = () =>
  spyOn(Storage.prototype, 'setItem', () => {
    throw new DOMException('full', 'QuotaExceededError');
  });

async function save(game) {
  game.scrollIntoView();
  await click(game, 'Menu', 'Saved games', 'Save this game', 'Close');
}

/** The rows of the table that a menu item opens. */
async function rowsOf(game, item) {
  game.scrollIntoView();
  await click(game, 'Menu', item);
  await expect.poll(() => dialog(game)?.querySelector('[role=gridcell]')).toBeTruthy();
  const cellsOf = (row) => [...row.querySelectorAll('[role=gridcell]')];
  return [...dialog(game).querySelectorAll('[role=row]')]
    .map((row) => cellsOf(row).map((cell) => cell.textContent.trim()))
    .filter((cells) => cells.length > 0);
}

async function atLevel2(levels = listOf(ONE_BLOCK, WALL)) {
  const game = await mount({ levels });
  fastForward(game);
  await until(game, 'ready');
  return game;
}

async function reload(game) {
  const { levels } = game;
  game.destroy();
  return mount({ levels });
}

test('a save holds the start of its level, and survives a reload', async () => {
  const before = await atLevel2();
  for (const prize of ['score500', 'life']) catchPrize(before, prize);
  await save(before);
  const game = await reload(before);
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect.poll(() => standing(game)).toEqual([2, 25, 25, 3]);
});

test('a player who comes back is offered the level reached, and plays on by keyboard', async () => {
  const game = await reload(await atLevel2());
  expect(game.level).toBe(1);
  await click(game, 'Continue from level 2');
  await expect.poll(() => standing(game)).toEqual([2, 25, 25, 3]);
  expect(button(game, 'Continue from level 2')).toBeUndefined();
  await keyboard.press('Space');
  await until(game, 'playing');
});

test('a game that continues a run and gives it up leaves it under Saved games', async () => {
  const { levels } = await atLevel2();
  const other = await mount({ levels });
  other.scrollIntoView();
  await click(other, 'Continue from level 2');
  await expect.poll(() => other.level).toBe(2);
  await click(other, 'New game', 'Yes');
  await expect.poll(() => button(other, 'Continue from level 2')).toBeTruthy();
  expect(await rowsOf(other, 'Saved games')).toMatchObject([{ 0: '2: Unfinished run', 1: '25' }]);
});

test('an open game puts back the save that another tab has taken', async () => {
  await atLevel2();
  const before = { ...localStorage };
  localStorage.clear();
  dispatchEvent(new StorageEvent('storage'));
  expect({ ...localStorage }).toEqual(before);
});

test('a double tap counts once: on Continue, Save, a notice, Play again and New', async () => {
  const { levels } = await atLevel2(listOf(ONE_BLOCK, ONE_BLOCK));
  await useTouch();
  const game = await mount({ levels });
  game.scrollIntoView();
  const doubleTap = async (name) => {
    await expect.poll(() => button(game, name), { message: name }).toBeTruthy();
    const { x, y, width, height } = button(game, name).getBoundingClientRect();
    for (let tap = 0; tap < 2; tap++) await touch.tap({ x: x + width / 2, y: y + height / 2 });
  };
  await doubleTap('Continue from level 2');
  await expect.poll(() => [game.level, game.status]).toEqual([2, 'ready']);
  await click(game, 'Menu', 'Saved games');
  await doubleTap('Save this game');
  expect(stored('saves')).toHaveLength(1);
  await click(game, 'Close');
  await game.loadLevels('nonsense').catch(() => {});
  await doubleTap('Dismiss');
  expect([game.status, button(game, 'Dismiss')]).toEqual(['ready', undefined]);
  fastForward(game);
  await doubleTap('Play again');
  await expect.poll(() => [game.level, game.status]).toEqual([1, 'ready']);
  await click(game, 'Menu', 'Level editor', 'From game');
  const { history } = game.findChild('editorController').document;
  await doubleTap('New');
  expect(history.count).toBe(2);
});

test('Enter in Saved games loads the row, and neither saves nor deletes', async () => {
  store(version2);
  const game = await mount();
  const before = { ...localStorage };
  await rowsOf(game, 'Saved games');
  await mouse.click(all(game, '[role=gridcell]')[0]);
  await keyboard.press('Enter');
  await expect.poll(() => [game.level, dialog(game)]).toEqual([6, undefined]);
  expect({ ...localStorage }).toEqual(before);
});

test('on a phone, Winners shows a long name on one line', async () => {
  const [key, { value }] = Object.entries(version2).find(([name]) => name.includes('/winners/'));
  store({ [key]: { version: 2, value: { ...value, name: 'Konstantinopolsky&Sons' } } });
  await useViewport(360, 640);
  const game = await mount();
  await rowsOf(game, 'Winners');
  const cell = all(game, '[role=gridcell]')[1];
  const words = new Range();
  words.selectNodeContents(cell);
  expect(cell.innerText).toBe('Konstantinopolsky&Sons');
  expect(words.getBoundingClientRect().height).toBeLessThan(24);
  expect(cell.scrollWidth).toBe(cell.clientWidth);
});

test('a save is deleted only after a question, and a double click answers nothing', async () => {
  store(version2);
  const game = await mount();
  await rowsOf(game, 'Saved games');
  await click(game, 'Delete', 'Yes');
  await expect.poll(() => stored('autosaves')).toEqual([]);
  await mouse.doubleClick(button(game, 'Delete'));
  await expect.poll(() => dialogText(game)).toContain('Delete the save of level 3');
  await keyboard.press('Enter');
  expect([stored('saves').length, game.level]).toEqual([2, 1]);
  await click(game, 'Delete', 'Yes');
  await expect.poll(() => stored('saves')).toHaveLength(1);
  await click(game, 'Delete', 'Yes');
  await expect.poll(() => dialogText(game)).toContain('No games are saved yet.');
});

test.each([
  [['New game']],
  [['Restart level']],
  [['Reload file']],
  [['Load level', 'Play']],
  [['Load level', 'Play the solid fill']],
  [['Menu', 'Saved games', 'Load']],
])('%s asks before it throws points away', async (path) => {
  store(version1);
  const game = await mount();
  catchPrize(game, 'score50');
  await click(game, ...path, 'No');
  expect(game.score).toBe(50);
  await click(game, ...path, 'Yes');
  await expect.poll(() => game.score).toBe(0);
  await keyboard.press('Space');
  await until(game, 'playing');
});

test("a save of the page's levels loads while a file is open", async () => {
  store(version1);
  const game = await mount();
  await game.loadLevels(WALL);
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect.poll(() => standing(game)).toEqual([4, 5200, 2100, 5]);
});

test('a save names its file in the dialog, and loads on that content alone', async () => {
  const game = await mount();
  const open = async (row, name) => {
    game.events.length = 0;
    drop(game, unnamed(row), name);
    await expect.poll(() => game.events).toHaveLength(1);
  };
  await open('red,red', 'a.csv');
  await save(game);
  await open('blue,red', 'b.csv');
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect.poll(() => dialogText(game)).toContain('First open the file "a.csv"');
  await click(game, 'Close');
  await open('red,red', 'renamed.csv');
  await click(game, 'Menu', 'Saved games', 'Load');
  await expect.poll(() => game.events.at(1)?.type).toBe('arkanoid-level');
});

test('a win is recorded at once, and takes the name that is typed', async () => {
  const game = await mountLevels(ONE_BLOCK);
  fastForward(game);
  expect(stored('winners')).toHaveLength(1);
  await mouse.click(all(game, '.sk-end-screen input')[0]);
  await keyboard.type('<i>Map Pad');
  await keyboard.press('Enter');
  await expect.poll(() => dialogText(game)).toMatch(/1\s+<i>Map Pad\s+25/);
  expect(stored('winners')).toHaveLength(1);
});

test('the winner is told when the name is full, and when an earlier win keeps the row', async () => {
  const game = await mountLevels(ONE_BLOCK);
  game.findChild('play').game.award('score500');
  fastForward(game);
  await mouse.click(all(game, '.sk-end-screen input')[0]);
  await keyboard.type('a'.repeat(25));
  expect(text(game, '.sk-end-screen')).toContain('up to 24 characters');
  await click(game, 'Restart level');
  fastForward(game);
  expect(text(game, '.sk-end-screen')).toContain('earlier win of this run, with 525');
});

test('two games on one storage lose none of their saves, wins and settings', async () => {
  const games = [await mountLevels(ONE_BLOCK), await mountLevels(ONE_BLOCK)];
  for (const game of games) {
    await save(game);
    fastForward(game);
  }
  const [first, second] = games.map((game) => game.findChild('preferences'));
  first.change('music', false);
  second.change('speed', 'slow');
  expect([stored('saves').length, stored('winners').length]).toEqual([2, 2]);
  expect(first.values).toMatchObject({ music: false, speed: 'slow' });
});

test('storage-key keeps games apart', async () => {
  store(version2);
  const game = await mount({ 'storage-key': 'other' });
  expect(text(game)).not.toContain('Continue');
  game.storageKey = null;
  await expect.poll(() => text(game)).toContain('Continue from level 6');
});

test.each(['Winners', 'Saved games'])('%s shows every column on a phone', async (name) => {
  await useViewport(360, 740);
  store({ ...version1, ...version2 });
  const game = await mount();
  await rowsOf(game, name);
  const [table] = all(game, '[role=grid]');
  expect(table.scrollWidth).toBe(table.clientWidth);
});

test('all that versions 1 and 2 stored is read, and left as it is', async () => {
  store({ ...version1, ...version2 });
  const before = { ...localStorage };
  const game = await mount();
  const withoutDate = (at) => (row) => row.toSpliced(at, 1);
  expect((await rowsOf(game, 'Winners')).map(withoutDate(4))).toEqual([
    ['1', 'Tug Two', '30100', 'Main levels: 1–3, 5, 12–13'],
    ['1', 'Nameless', '99000', 'pit.csv: 1'],
    ['1', 'Tug One', '41250', 'Not recorded'],
  ]);
  await click(game, 'Close');
  expect((await rowsOf(game, 'Saved games')).map(withoutDate(3))).toEqual([
    ['6: Unfinished run', '9100', '2', 'Main levels'],
    ['3', '2750', '4', 'Main levels'],
    ['1: Test Pit', '0', '3', 'pit.csv'],
    ['4: Core Samples', '5200', '5', 'Main levels'],
  ]);
  await click(game, 'Load');
  await expect.poll(() => standing(game)).toEqual([6, 9100, 2400, 2]);
  expect(game.findChild('preferences').values).toEqual({
    sound: false,
    music: false,
    muted: true,
    controls: 'keys',
    speed: 'fast',
    language: 'en',
    player: 'Tug One',
  });
  expect({ ...localStorage }).toEqual(before);
});

test('damaged and newer entries are passed over, and stay in the storage', async () => {
  store(version1);
  const unreadable = {
    'arkanoid/saves/1': '{"version":1,"value":{"time":1}}',
    'arkanoid/autosaves/1': '{"version":2,"value":null}',
    'arkanoid/winners/1': '{oops',
    'arkanoid/winners/2': '{"version":3,"value":{"time":1,"name":"","total":1}}',
    'arkanoid/settings/speed': '{"version":1,"value":"warp"}',
  };
  Object.assign(localStorage, unreadable);
  const game = await mount();
  for (const item of ['Winners', 'Saved games']) {
    expect(await rowsOf(game, item)).toHaveLength(1);
    await click(game, 'Close');
  }
  expect(game.findChild('preferences').values.speed).toBe('normal');
  expect({ ...localStorage }).toMatchObject(unreadable);
});

test('10,000 saves open with only the rows in sight built, and no more are taken', async () => {
  const [entry] = Object.values(version1);
  store(
    Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`arkanoid/saves/${n}`, entry])),
  );
  const game = await mount();
  expect((await rowsOf(game, 'Saved games')).length).toBeLessThan(50);
  await click(game, 'Save this game');
  expect(dialogText(game)).toContain('Delete some saved games');
  expect(stored('saves')).toHaveLength(10_000);
});

test('each save that cannot be stored is told inside the dialog, and is not listed', async () => {
  const game = await mount();
  const full = fillStorage();
  await click(game, 'Menu', 'Saved games', 'Save this game', 'Save this game');
  expect(errors(game)).toEqual(Array(2).fill(expect.stringContaining('could not store')));
  expect(dialogText(game)).toMatch(/No games are saved yet[^]*could not store this save/);
  full.mockRestore();
  await click(game, 'Save this game');
  expect(dialogText(game)).not.toMatch(/No games|could not/);
});

test('a win that cannot be stored leaves its run to be continued', async () => {
  const game = await atLevel2(listOf(ONE_BLOCK, ONE_BLOCK));
  const full = fillStorage();
  fastForward(game);
  expect([game.status, stored('winners')]).toEqual(['won', []]);
  full.mockRestore();
  await click(game, 'New game');
  await expect.poll(() => game.level).toBe(1);
  expect(text(await reload(game))).toContain('Continue from level 2');
});

test('a setting that cannot be stored is told inside the dialog, and still applies', async () => {
  const game = await mount();
  fillStorage();
  await click(game, 'Menu', 'Settings');
  await expect.poll(() => dialog(game)).toBeTruthy();
  await keyboard.press('Space');
  expect(dialogText(game)).toContain('lasts only until the page is closed');
  expect(game.findChild('preferences').values.sound).toBe(false);
});

test('a level reached and a win that cannot be stored are each told once', async () => {
  fillStorage();
  const game = await atLevel2(listOf(ONE_BLOCK, ONE_BLOCK));
  expect(text(game, '.sk-notice')).toContain('it ends if you leave the page');
  fastForward(game);
  await mouse.click(all(game, '.sk-end-screen input')[0]);
  await keyboard.type('Ann');
  expect(text(game, '.sk-notice')).toContain('could not store this win');
  expect(errors(game)).toHaveLength(2);
});
