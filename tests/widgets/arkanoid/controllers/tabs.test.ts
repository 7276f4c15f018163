import { expect, test } from 'vitest';
import { GameStorage } from '../../../../widgets/arkanoid/controllers/game-storage.js';
import { AUTOSAVES } from '../../../../widgets/arkanoid/stored-formats.js';
import { seededRandom } from '../../../../widgets/common/engine/random.js';
import { listOf, ONE_BLOCK, WALL } from '../level-texts.js';
import { openTab } from './support.js';

const LAST = 6;
const LEVELS = listOf(...Array(LAST - 1).fill(WALL), ONE_BLOCK);
const placeOf = ({ run, checkpoint }) => `${run.id} ${checkpoint.level} ${checkpoint.total}`;
const reached = ({ storage }) => storage.entries(AUTOSAVES).map((save) => save.checkpoint.level);
const giveUp = (tab) => tab.starting(() => tab.levels.newGame());
const lose = (tab) => tab.finish({ dodge: true });

const resume = (tab, save = tab.autosaver.offer) =>
  tab.levels.playSet(tab.levels.set, { from: save.checkpoint, run: save.run });

function moveOn(tab, hasPoints = true) {
  if (hasPoints) tab.play.game.award('score50');
  return tab.starting(() => tab.levels.skipLevel());
}

async function tabAt(level, storage = undefined, hasPoints = true) {
  const tab = await openTab(LEVELS, storage);
  while (tab.game.standing.level < level) await moveOn(tab, hasPoints);
  return tab;
}

test.each([lose, giveUp])('only the game that made a save drops it: %o', async (end) => {
  const maker = await tabAt(3);
  const reader = await openTab(LEVELS, maker.storage);
  await resume(reader);
  await end(reader);
  expect(reached(maker)).toEqual([3]);
  await end(maker);
  expect(reached(maker)).toEqual([]);
});

test('a game that gets further replaces the save, unless its maker is still open', async () => {
  const maker = await tabAt(3);
  const reader = await openTab(LEVELS, maker.storage);
  await resume(reader);
  await moveOn(reader);
  expect(reached(maker)).toEqual([4]);
  maker.autosaver.putBack();
  await giveUp(reader);
  expect(reached(maker)).toEqual([3]);
});

test('loading an earlier save of a run leaves the level that the run has reached', async () => {
  const tab = await tabAt(2);
  const early = tab.levels.progress;
  for (let step = 0; step < 3; step++) await moveOn(tab);
  await resume(tab, early);
  await moveOn(tab);
  await giveUp(tab);
  expect(reached(tab)).toEqual([5]);
});

test.each([true, false])('empty runs neither hide nor evict a run (points: %s)', async (points) => {
  const { storage } = await tabAt(4, undefined, points);
  for (let run = 0; run < 11; run++) await tabAt(2, storage, false);
  const { offer } = (await openTab(LEVELS, storage)).autosaver;
  expect([offer.checkpoint.level, reached({ storage }).length]).toEqual([4, 10]);
});

test('an eleventh run is told first, and takes the place of the oldest only with points', async () => {
  const oldest = await tabAt(3);
  for (let run = 0; run < 9; run++) {
    expect((await tabAt(2, oldest.storage)).problems).toEqual([]);
  }
  const tab = await tabAt(1, oldest.storage);
  expect(tab.problems).toMatchObject([{ code: 'roomNeeded' }]);
  await moveOn(tab, false);
  expect(reached(tab).sort()).toEqual([...Array(9).fill(2), 3]);
  await moveOn(tab);
  expect(tab.storage.entries(AUTOSAVES).map(placeOf)).toContain(placeOf(tab.levels.progress));
  expect(tab.storage.entries(AUTOSAVES).map(placeOf)).not.toContain(
    placeOf(oldest.levels.progress),
  );
});

test.each([2, 3])('no random steps in %i tabs lose an unfinished run', async (count) => {
  for (let seed = 0; seed < 15; seed++) {
    const random = seededRandom(`${count}/${seed}`);
    const storage = new GameStorage();
    const saves = () => storage.entries(AUTOSAVES);
    const tabs = [];
    while (tabs.length < count) tabs.push(await openTab(LEVELS, storage));
    /** The places that games had reached when they were left, and that nobody has gone on from. */
    const left = new Set();
    const won = new Set();
    const hasMovedOn = new Set();
    const isInPlay = ({ game }) => !game.isOver && game.standing.level > 1;
    const leave = (tab) => {
      if (hasMovedOn.delete(tab) && isInPlay(tab)) left.add(placeOf(tab.levels.progress));
    };
    const steps = {
      async move(tab) {
        if (tab.game.isOver || tab.game.standing.level >= LAST - 1) return;
        left.delete(placeOf(tab.levels.progress));
        hasMovedOn.add(tab);
        await moveOn(tab, random.below(4) > 0);
      },
      async resume(tab) {
        if (saves().length === 0) return;
        leave(tab);
        await resume(tab, saves()[random.below(saves().length)]);
      },
      async giveUp(tab) {
        hasMovedOn.delete(tab);
        await giveUp(tab);
      },
      lose,
      async win(tab) {
        if (tab.game.isOver) return;
        won.add(tab.game.run.id);
        await tab.levels.goToLevel(LAST);
        tab.finish();
      },
      async reopen(tab) {
        leave(tab);
        tabs[tabs.indexOf(tab)] = await openTab(LEVELS, storage);
      },
    };
    const names = [...Object.keys(steps), 'move', 'move', 'move', 'resume', 'resume'];
    const log = [`seed ${seed}`];
    // The limit has a test of its own.
    while (log.length < 30 && saves().length < 10) {
      const [name, at] = [names[random.below(names.length)], random.below(count)];
      const { id } = tabs[at].game.run;
      const wins = name === 'win' && !tabs[at].game.isOver;
      log.push(`${name} ${at}`);
      await steps[name](tabs[at]);
      if (wins)
        expect(
          saves().map(({ run }) => run.id),
          log.join(),
        ).not.toContain(id);
      for (const other of tabs.toSpliced(at, 1)) other.autosaver.putBack();
      const open = tabs.filter(isInPlay).map((tab) => placeOf(tab.levels.progress));
      const owed = [...left, ...open].filter((place) => !won.has(place.split(' ')[0]));
      expect(saves().map(placeOf), log.join()).toEqual(expect.arrayContaining(owed));
    }
  }
});
