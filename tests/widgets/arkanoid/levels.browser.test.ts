import { fixture } from '@open-wc/testing';
import { SceneLoader } from 'slotkit/arkanoid';
import { expect, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import { all, button, catchPrize, click, csv, errors, fastForward, listOf } from './support.js';
import { mount, mountLevels, ONE_BLOCK, part, text, until, urlOf, WALL } from './support.js';
import { drop, spyOn } from './support.js';

const kinds = (game) => all(game, '[part~=block]').map(({ dataset }) => dataset.kind);

function lbreakoutSet(...titles) {
  const table = (top) => [top, ...Array(17).fill('')].map((row) => row.padEnd(14, '.'));
  const level = (title) => ['Level:', 'A. Miner', title, 'Bricks:', ...table('dd')];
  return titles.flatMap((title) => [...level(title), 'Bonus:', ...table('')]).join('\n');
}

class GeodeLoader extends SceneLoader {
  blockKinds() {
    return { ...super.blockKinds(), geode: { hits: 1, color: 'rgb(1, 2, 3)' } };
  }
}

test('loadLevels resolves with the new level on the field', async () => {
  const game = await mount();
  await game.loadLevels(new TextEncoder().encode(csv('Red,,steel')));
  expect([kinds(game), game.status, game.level]).toEqual([['red', 'steel'], 'ready', 1]);
});

test('loadLevels wins over a list that is still on its way', async () => {
  const game = await fixture('<arkanoid-game></arkanoid-game>');
  await game.loadLevels(ONE_BLOCK);
  await mount();
  expect(kinds(game)).toEqual(['green']);
});

test('of two files opened together, the later is played', async () => {
  const game = await mount();
  await Promise.all([game.loadLevels(lbreakoutSet('One')), game.loadLevels(ONE_BLOCK)]);
  expect(kinds(game)).toEqual(['green']);
});

test.each([
  [csv('green,granite'), /Line 4, column 2: unknown block "granite"/],
  [csv('steel'), /nothing to break/],
  ['x'.repeat(2_100_000), /limit is 2 MB/],
  [undefined, /string or a Uint8Array/],
])('a bad file is refused with its cause, and the game goes on (%#)', async (input, cause) => {
  const game = await mountLevels(WALL);
  catchPrize(game, 'score50');
  await expect(game.loadLevels(input)).rejects.toThrow(cause);
  expect(text(game, '.sk-notice')).toMatch(cause);
  expect(errors(game)).toEqual([expect.stringMatching(cause)]);
  expect([game.status, game.score, kinds(game).length]).toEqual(['ready', 50, 60]);
});

test('a Russian player reads the cause in Russian', async () => {
  const game = await mount({ lang: 'ru' });
  drop(game, csv('green,гранит'));
  await expect.poll(() => text(game)).toContain('столбец 2: неизвестный блок «гранит»');
});

test('a dropped LBreakout set is played, with its author credited', async () => {
  const game = await mount();
  drop(game, lbreakoutSet('One', 'Two'));
  await expect.poll(() => text(game, '.sk-banner')).toMatch(/1 of 2\s+One\s+by A\. Miner/i);
});

test('the menu opens a file from the picker', async () => {
  const game = await mount();
  spyOn(HTMLInputElement.prototype, 'click', function () {
    const chosen = new DataTransfer();
    chosen.items.add(new File([csv('pink')], 'pit.csv'));
    this.files = chosen.files;
    this.dispatchEvent(new Event('change'));
  });
  await click(game, 'Menu', 'Open a level file…');
  await expect.poll(() => kinds(game)).toEqual(['pink']);
});

test("a level's name stays text", async () => {
  const game = await mount();
  await game.loadLevels('LevelFileVersion,1\nLevelNameEn,<b>Pit</b>\ngreen');
  expect(text(game, '.sk-banner')).toContain('<b>Pit</b>');
});

test('a level can be skipped, but skipping alone wins nothing', async () => {
  const game = await mountLevels(WALL, ONE_BLOCK);
  await click(game, 'Menu', 'Skip this level');
  await expect.poll(() => game.level).toBe(2);
  await click(game, 'Menu');
  await expect.poll(() => button(game, 'Skip this level')?.ariaDisabled).toBe('true');
});

test('Load level goes to a level by its number, and hands the keyboard back', async () => {
  const game = await mount();
  await click(game, 'Load level');
  await expect.poll(() => button(game, 'Play')).toBeTruthy();
  await keyboard.press('Control+a', '7', 'Enter');
  await expect.poll(() => game.level).toBe(7);
  await keyboard.press('Space');
  await until(game, 'playing');
});

test('Reload file shows what the file holds now, and keeps the level if that is bad', async () => {
  const game = await mountLevels(ONE_BLOCK);
  const server = spyOn(window, 'fetch', async () => new Response(csv('red,blue')));
  await click(game, 'Reload file');
  await expect.poll(() => kinds(game)).toEqual(['red', 'blue']);
  server.mockImplementation(async () => new Response(csv('red,bleu')));
  await click(game, 'Reload file');
  await expect.poll(() => text(game, '.sk-notice')).toContain('"bleu"');
  expect(kinds(game)).toEqual(['red', 'blue']);
});

test.each([
  ['is missing', `${urlOf('')}-missing`],
  ['is no JSON', urlOf('<!doctype html>')],
  ['is empty', urlOf('[]')],
  ['holds no names', urlOf('[1, null]')],
])('when the list %s, the game says so and offers the solid fill', async (_name, levels) => {
  const game = await mount({ levels });
  expect(errors(game)).toEqual([expect.stringContaining(levels)]);
  expect(text(game, '.sk-notice')).not.toMatch(/blob:|fetch/);
  expect(text(game, '.sk-notice')).toContain('The list of levels could not be loaded');
  await click(game, 'Play the solid fill');
  await until(game, 'ready');
  fastForward(game, { isDone: () => game.score > 0 });
  expect([game.score, kinds(game).length]).toEqual([25, 59]);
});

test('a list that got a 503 can be asked for again, and the notice then goes', async () => {
  const server = spyOn(window, 'fetch', async () => new Response('', { status: 503 }));
  const game = await mount({ lang: 'ru' });
  expect(text(game, '.sk-notice')).toContain('Сервер ответил кодом 503.');
  server.mockRestore();
  await click(game, 'К основным уровням');
  await expect.poll(() => text(game)).toContain('Первое наблюдение');
  expect(all(game, '.sk-notice')[0].hidden).toBe(true);
});

test.each(['99', '0', ''])('Load level refuses "%s" and names the range', async (typed) => {
  const game = await mount({ level: 2 });
  await click(game, 'Load level');
  await expect.poll(() => button(game, 'Play')).toBeTruthy();
  await keyboard.press('Control+a', 'Delete', ...typed, 'Enter');
  expect(text(game, 'dialog[open] .sk-notice')).toContain('from 1 to 13');
  expect(game.level).toBe(2);
});

test('a bad list leaves the game in play as it was', async () => {
  const game = await mountLevels(WALL);
  catchPrize(game, 'score50');
  game.levels = urlOf('[]');
  await expect.poll(() => errors(game)).toHaveLength(1);
  expect([game.status, game.score]).toEqual(['ready', 50]);
});

test('the solid fill stands in for a missing level, and the game goes on', async () => {
  const game = await mountLevels(ONE_BLOCK, null, ONE_BLOCK);
  fastForward(game);
  await until(game, 'ready');
  expect([game.level, game.total, kinds(game).length]).toEqual([2, 25, 60]);
  expect(errors(game)).toEqual([expect.stringContaining('Level 2 could not be loaded')]);
});

test('a game whose pictures, fonts and sounds are all missing can be won', async () => {
  const game = await mount({ assets: '/nowhere', levels: listOf(ONE_BLOCK) });
  game.focus();
  await keyboard.press('Space');
  fastForward(game);
  expect([game.status, errors(game)]).toEqual(['won', []]);
});

test.each(['0', '99', '2.5', 'two'])('level="%s" starts at 1, with one warning', async (level) => {
  const warn = spyOn(console, 'warn', () => {});
  const game = await mount({ level });
  expect(game.level).toBe(1);
  expect(errors(game)).toEqual([expect.stringContaining(`level="${level}"`)]);
  expect(warn).toHaveBeenCalledOnce();
});

test('a new list and a new level, set together, start one game', async () => {
  const game = await mount();
  game.events.length = 0;
  Object.assign(game, { levels: listOf(WALL, ONE_BLOCK), level: 2, seed: 'other' });
  await until(game, 'ready');
  expect(game.events).toEqual([{ type: 'arkanoid-level', level: 2, name: 'Test Pit' }]);
});

test('a SceneLoader subclass adds a kind of block, in its own colour', async () => {
  const game = await mount();
  game.sceneLoader = new GeodeLoader();
  await game.loadLevels(csv('geode'));
  expect(getComputedStyle(part(game, 'block')).backgroundColor).toBe('rgb(1, 2, 3)');
  fastForward(game);
  expect(game.status).toBe('won');
});

test('a loader that is set late still gets to read the first level', async () => {
  const game = await mountLevels(csv('geode'));
  game.sceneLoader = new GeodeLoader();
  await expect.poll(() => kinds(game)).toEqual(['geode']);
});
