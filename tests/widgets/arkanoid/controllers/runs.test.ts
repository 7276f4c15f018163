import { expect, onTestFinished, test, vi } from 'vitest';
import { AUTOSAVES, SAVES, WINNERS } from '../../../../widgets/arkanoid/stored-formats.js';
import { listOf, ONE_BLOCK, unnamed, urlOf, WALL } from '../level-texts.js';
import { openTab } from './support.js';

const THREE = listOf(ONE_BLOCK, ONE_BLOCK, ONE_BLOCK);
const reached = ({ storage }) => storage.entries(AUTOSAVES).map((save) => save.checkpoint.level);
const winners = ({ storage }) => storage.entries(WINNERS).map((win) => [win.total, win.cleared]);
const resume = (tab, save = tab.autosaver.offer) =>
  tab.starting(() => tab.guard.continueFrom(save));

test('a save between two levels holds the next one, with the points won', async () => {
  const tab = await openTab(THREE);
  tab.finish();
  expect(tab.levels.progress.checkpoint).toEqual({ level: 2, total: 25, highScore: 25, lives: 3 });
  expect(reached(tab)).toEqual([2]);
});

test('a game that has got nowhere stores nothing', async () => {
  const tab = await openTab(THREE);
  await tab.starting(() => tab.levels.newGameAt(3));
  expect(reached(tab)).toEqual([]);
});

test('a run is offered only on its own levels, and only until it ends', async () => {
  const first = await openTab(THREE);
  await first.advance();
  expect((await openTab(listOf(WALL, WALL), first.storage)).autosaver.offer).toBeUndefined();
  const second = await openTab(THREE, first.storage);
  await resume(second);
  await second.advance();
  second.finish();
  expect([reached(second), winners(second)]).toEqual([[], [[75, [1, 2, 3]]]]);
});

test('a lost game is no longer offered, until its level is tried again', async () => {
  const tab = await openTab(listOf(ONE_BLOCK, WALL));
  await tab.advance();
  tab.finish({ dodge: true });
  expect([reached(tab), winners(tab)]).toEqual([[], []]);
  tab.guard.restartLevel();
  expect([reached(tab), tab.questions]).toEqual([[2], []]);
});

test('a run has one row however often it is won, with the name and total of its best win', async () => {
  const tab = await openTab(listOf(ONE_BLOCK, ONE_BLOCK));
  await tab.advance();
  const save = tab.levels.progress;
  tab.finish();
  tab.wins.rename(' Ann ');
  tab.guard.restartLevel();
  tab.finish();
  await resume(tab, save);
  tab.play.game.award('score500');
  tab.finish();
  expect(tab.storage.entries(WINNERS)).toMatchObject([{ name: 'Ann', total: 550 }]);
  await resume(tab, save);
  tab.finish();
  tab.wins.rename('Boris');
  expect(tab.storage.entries(WINNERS)).toMatchObject([{ name: 'Ann', total: 550 }]);
});

test('a save gives a right to skip the last level only if its run has cleared one', async () => {
  const tab = await openTab(listOf(ONE_BLOCK, ONE_BLOCK));
  tab.play.game.award('score500');
  await tab.starting(() => tab.levels.skipLevel());
  const skipped = tab.levels.progress;
  await tab.starting(() => tab.levels.newGame());
  await tab.advance();
  const statuses = [];
  for (const save of [skipped, tab.levels.progress]) {
    await tab.levels.playSet(tab.levels.set, { from: save.checkpoint, run: save.run });
    tab.levels.skipLevel();
    statuses.push(tab.game.status);
  }
  expect(statuses).toEqual(['ready', 'won']);
});

test('Load level after a win starts a run of its own', async () => {
  const tab = await openTab(listOf(ONE_BLOCK));
  for (let round = 0; round < 3; round++) {
    tab.finish();
    await tab.starting(() => tab.guard.goToLevel(1));
  }
  expect([winners(tab), tab.questions]).toEqual([Array(3).fill([25, [1]]), []]);
});

test('Load level keeps the points going forward, and asks before it starts anew going back', async () => {
  const tab = await openTab(THREE);
  await tab.advance();
  await tab.starting(() => tab.guard.goToLevel(3));
  tab.guard.goToLevel(1);
  expect([tab.game.standing.total, tab.questions]).toEqual([25, ['game']]);
  await tab.starting(() => tab.guard.proceed());
  expect(tab.game.standing).toMatchObject({ level: 1, total: 0 });
});

test('a good file raises the question, and a bad one only its refusal', async () => {
  const tab = await openTab(THREE);
  await tab.advance();
  await tab.guard.openFile(new File(['hello'], 'a.csv'));
  expect([tab.questions, tab.problems.length]).toEqual([[], 1]);
  await tab.guard.openFile(new File([WALL], 'a.csv'));
  expect([tab.questions, tab.game.standing.level]).toEqual([['game'], 2]);
});

test('a save outlives levels that are added to its list, but not a change of those before', async () => {
  const [a, b, c] = [ONE_BLOCK, ONE_BLOCK, WALL].map(urlOf);
  const tabOn = (...files) => openTab(urlOf(JSON.stringify(files)));
  const first = await tabOn(a, b);
  await first.advance();
  const [longer, other] = [await tabOn(a, b, c), await tabOn(c, b)];
  expect(await longer.levels.levelsOf(first.levels.progress)).toBe(longer.levels.set);
  expect(await other.levels.levelsOf(first.levels.progress)).toBeNull();
  expect(other.problems).toEqual([{ code: 'otherList' }]);
});

test("a save knows a page's list by its levels, wherever they are", async () => {
  const files = { '1.csv': ONE_BLOCK, '2.csv': WALL, 'list.json': '["1.csv", "2.csv"]' };
  vi.stubGlobal('fetch', async (url) => new Response(files[url.split('/').pop()]));
  onTestFinished(() => vi.unstubAllGlobals());
  const first = await openTab('https://a.test/list.json');
  await first.advance();
  const save = first.levels.progress;
  const moved = await openTab('https://a.test/moved/list.json');
  expect(await moved.levels.levelsOf(save)).toBe(moved.levels.set);
  files['2.csv'] = unnamed('red');
  const changed = await openTab('https://a.test/list.json');
  expect(await changed.levels.levelsOf(save)).toBeNull();
});

test.each([
  ['set:1:Test Pit', WALL, { code: 'otherFile', values: { name: 'Test Pit' } }],
  ['set:1:', unnamed('red'), { code: 'otherUnnamedFile' }],
])('a version 1 save on %s asks for its file, and then opens', async (levels, file, problem) => {
  const tab = await openTab(THREE);
  const save = SAVES.migrate({ ...tab.levels.progress, levels }, 1);
  await tab.guard.continueFrom(save);
  expect(tab.problems).toEqual([problem]);
  await tab.levels.open(file);
  expect(await tab.levels.levelsOf(save)).toBe(tab.levels.set);
});

test("a file's name of any length takes little room in a save", async () => {
  const tab = await openTab(THREE);
  await tab.levels.open(`LevelFileVersion,1\nLevelNameEn,${'x'.repeat(100_000)}\nred`);
  expect(JSON.stringify(tab.levels.progress).length).toBeLessThan(600);
});

test('saves stop at their limit, which leaves room for a win', async () => {
  const tab = await openTab(listOf(ONE_BLOCK));
  const long = { ...tab.levels.progress, name: { en: 'x'.repeat(10_000), ru: '' } };
  let count = 0;
  while (tab.storage.put(SAVES, String(count), long)) count++;
  tab.finish();
  expect([count, winners(tab).length]).toEqual([38, 1]);
});
