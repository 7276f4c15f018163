// A save belongs to the game that made it. Each `openTab()` is a tab on one shared storage.
import { connect } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { seededRandom } from '../../../../widgets/common/engine/random.js';
import { GameController } from '../../../../widgets/mine-sweeper/controllers/game-controller.js';
import { placeOf as cellOf } from '../../../../widgets/mine-sweeper/engine/grid.js';
import { RecordsController } from '../../../../widgets/mine-sweeper/features/records/records-controller.js';
import { placeOf, saveOf } from '../../../../widgets/mine-sweeper/features/storage/saved-game.js';
import { SavesController } from '../../../../widgets/mine-sweeper/features/storage/saves-controller.js';
import { Store } from '../../../../widgets/mine-sweeper/features/storage/store.js';
import { MemoryStorage } from './memory-storage.js';

const PAGE = { storageKey: 'k', board: null, setup: '', ownSetup: '', noGuess: '' };
const SIZE = { rows: 6, cols: 6, mines: 14 };

beforeEach(() => {
  vi.stubGlobal('localStorage', new MemoryStorage());
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function openTab() {
  const game = new GameController();
  onTestFinished(() => game.destroy());
  const store = new Store(PAGE, game);
  const [saves, records] = [new SavesController(game, store), new RecordsController(store)];
  const news = new SignalSpy(saves.crowded).values;
  game.setRules({ firstClick: 'safe', questionMarks: true });
  game.play(SIZE);
  connect(store, 'restoreWanted', saves, 'restore');
  connect(game, 'cellsChanged', saves, 'saveMove');
  connect(game, 'moveUndone', saves, 'saveMove');
  connect(game, 'statusChanged', saves, 'saveGame');
  connect(game, 'boardReset', saves, 'noticeBoard');
  connect(game.dealer, 'aboutToLeaveGame', saves, 'leaveGame');
  connect(game, 'ended', records, () => records.score(game.dealer.session));
  store.followPage(PAGE);
  return { game, saves, news };
}

const at = ({ game }) => placeOf(saveOf(game.dealer.session, 0, ''));
const isOver = ({ game }) => ['won', 'lost'].includes(game.status);
const cells = ({ game }, mine) =>
  [...game.dealer.session.game.field.layout.entries()]
    .filter(([, isMine]) => isMine === mine)
    .map(([cell]) => cellOf(SIZE, cell));

/** Opens the board or, after that, marks its `n`th mine. */
function move(tab, n = 0) {
  vi.advanceTimersByTime(10);
  tab.game.resume();
  if (tab.game.status === 'ready') tab.game.reveal({ row: 0, col: 0 });
  else tab.game.cycleMark(cells(tab, 1)[n]);
  return tab;
}

function finish(tab, isWin) {
  tab.game.resume();
  if (tab.game.status === 'ready') move(tab);
  if (isWin) for (const cell of cells(tab, 0)) tab.game.reveal(cell);
  else tab.game.reveal(cells(tab, 1).at(-1));
}

/** All that a new tab finds, at once or by going back. The storage is left as it was. */
function reachable() {
  const shared = localStorage;
  vi.stubGlobal('localStorage', Object.assign(new MemoryStorage(), shared));
  const tab = openTab();
  const places = new Set();
  do {
    if (tab.game.status !== 'ready') places.add(at(tab));
    tab.saves.goBack();
  } while (tab.game.status !== 'ready' && !places.has(at(tab)));
  vi.stubGlobal('localStorage', shared);
  return [...places];
}

test('a tab that only loaded a game and starts another leaves it to be reached', () => {
  const [maker, reader] = [move(openTab()), openTab()];
  reader.game.newGame();
  expect([openTab().game.status, reachable()]).toEqual(['ready', [at(maker)]]);
  maker.saves.putBack();
  expect(at(openTab())).toBe(at(maker));
  maker.game.newGame();
  expect(reachable()).toEqual([]);
});

test('two tabs that go different ways each keep a save, and a win ends both', () => {
  const [a, b] = [move(openTab()), move(openTab(), 1)];
  move(a, 2);
  expect(reachable().sort()).toEqual([at(a), at(b)].sort());
  finish(a, true);
  b.saves.putBack();
  move(b);
  expect(reachable()).toEqual([]);
});

test('two tabs that make the same move share a save, so it hides no other game', () => {
  const other = move(openTab());
  const tabs = [openTab(), openTab()];
  for (const tab of tabs) move(tab);
  move(other, 1);
  expect([Object.keys(localStorage).length, reachable().length]).toEqual([2, 2]);
});

test('a loss ends the saves of closed tabs, and an open tab puts its own back', () => {
  const [maker, other] = [move(openTab()), move(openTab())];
  finish(other, false);
  expect(reachable()).toEqual([]);
  maker.saves.putBack();
  expect(reachable()).toEqual([at(maker)]);
});

test('a win in a full store still ends the game in every tab', () => {
  const [maker, winner] = [move(openTab()), openTab()];
  const { setItem } = MemoryStorage.prototype;
  const isFull = () => 'k/mines/game' in localStorage;
  const spy = vi.spyOn(MemoryStorage.prototype, 'setItem').mockImplementation((key, value) => {
    if (isFull()) throw new DOMException('full', 'QuotaExceededError');
    setItem.call(localStorage, key, value);
  });
  finish(winner, true);
  spy.mockRestore();
  maker.saves.putBack();
  expect(reachable()).toEqual([]);
});

test('a tab that hears of a win late takes its save away again', () => {
  const [maker, winner] = [move(openTab()), openTab()];
  finish(winner, true);
  const won = localStorage.getItem('k/mines/won');
  localStorage.removeItem('k/mines/won');
  maker.saves.putBack();
  localStorage.setItem('k/mines/won', won);
  maker.saves.putBack();
  expect(reachable()).toEqual([]);
});

test('all eight games can be reached, and a ninth is told before it takes a place', () => {
  const tabs = Array.from({ length: 9 }, openTab);
  const eight = tabs.slice(0, 8).map((tab) => at(move(tab)));
  expect(reachable().sort()).toEqual(eight.toSorted());
  tabs[8].saves.putBack();
  expect(tabs.flatMap(({ news }) => news)).toEqual(['roomNeeded']);
  move(tabs[8]);
  for (const tab of tabs) tab.saves.putBack();
  expect(tabs[8].news).toEqual(['roomNeeded', 'oldestDropped']);
  expect(reachable().sort()).toEqual([...eight.slice(1), at(tabs[8])].sort());
});

test.each([2, 3])('no random steps in %i tabs lose a game or bring a won one back', (count) => {
  for (let seed = 0; seed < 12; seed++) {
    vi.stubGlobal('localStorage', new MemoryStorage());
    const random = seededRandom(`${count}/${seed}`);
    const tabs = Array.from({ length: count }, openTab);
    const hasMoved = new Set();
    /** Where games stood when their tabs left them, until somebody plays on from there. */
    const left = new Set();
    const won = new Set();
    const idOf = (place) => place.split(',')[0];
    const leave = (tab, place = at(tab)) => {
      if (hasMoved.delete(tab) && reachable().includes(place)) left.add(place);
    };
    const end = (tab, isWin) => {
      if (isOver(tab)) return;
      finish(tab, isWin);
      hasMoved.delete(tab);
      if (isWin) won.add(idOf(at(tab)));
      for (const place of left) if (idOf(place) === idOf(at(tab))) left.delete(place);
    };
    const steps = {
      move(tab) {
        if (isOver(tab)) return;
        left.delete(at(tab));
        hasMoved.add(move(tab, random.below(SIZE.mines - 1)));
      },
      goBack(tab) {
        const place = at(tab);
        tab.saves.goBack();
        if (at(tab) !== place) leave(tab, place);
      },
      giveUp(tab) {
        hasMoved.delete(tab);
        tab.game.newGame();
      },
      win: (tab) => end(tab, true),
      lose: (tab) => end(tab, false),
      reload(tab) {
        tab.saves.saveGame();
        steps.closeInBackground(tab);
      },
      closeInBackground(tab) {
        leave(tab);
        tabs[tabs.indexOf(tab)] = openTab();
      },
    };
    const names = [...Object.keys(steps), 'move', 'move', 'move', 'move'];
    const log = [`seed ${seed}`];
    // The limit has a test of its own.
    for (let places = []; log.length < 30 && places.length < 7;) {
      const [name, index] = [names[random.below(names.length)], random.below(count)];
      log.push(`${name} ${index}`);
      vi.advanceTimersByTime(10);
      steps[name](tabs[index]);
      for (const other of tabs.toSpliced(index, 1)) other.saves.putBack();
      const found = (places = reachable());
      const lost = [...left, ...[...hasMoved].map(at)].filter(
        (place) => !won.has(idOf(place)) && !found.some((one) => one.startsWith(place)),
      );
      expect([lost, found.filter((place) => won.has(idOf(place)))], log.join()).toEqual([[], []]);
    }
  }
});
