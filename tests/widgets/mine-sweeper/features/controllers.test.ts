// The features' controllers need no DOM. Each `openTab()` is a tab on one shared storage.
import { connect } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameController } from '../../../../widgets/mine-sweeper/controllers/game-controller.js';
import { PRESETS } from '../../../../widgets/mine-sweeper/engine/presets.js';
import { readPuzzle } from '../../../../widgets/mine-sweeper/engine/puzzle.js';
import { FilesController } from '../../../../widgets/mine-sweeper/features/files/files-controller.js';
import { HintController } from '../../../../widgets/mine-sweeper/features/hints/hint-controller.js';
import { NoGuessController } from '../../../../widgets/mine-sweeper/features/no-guess/no-guess-controller.js';
import { RecordsController } from '../../../../widgets/mine-sweeper/features/records/records-controller.js';
import { ReplayController } from '../../../../widgets/mine-sweeper/features/replay/replay-controller.js';
import { PreferencesController } from '../../../../widgets/mine-sweeper/features/storage/preferences-controller.js';
import { SavesController } from '../../../../widgets/mine-sweeper/features/storage/saves-controller.js';
import { Store } from '../../../../widgets/mine-sweeper/features/storage/store.js';
import { MemoryStorage } from './memory-storage.js';

const PAGE = { storageKey: 'k', board: null, setup: '', ownSetup: '', noGuess: '' };
const MIDDLE = { row: 8, col: 8 };

beforeEach(() => void vi.stubGlobal('localStorage', new MemoryStorage()));
afterEach(() => void vi.unstubAllGlobals());

function openTab(link) {
  const page = link ? { ...PAGE, board: readPuzzle(link), setup: link } : PAGE;
  const game = new GameController();
  const store = new Store(page, game);
  const [saves, preferences] = [SavesController, PreferencesController].map(
    (Controller) => new Controller(game, store),
  );
  const records = new RecordsController(store);
  game.play(page.board ?? PRESETS.hard);
  connect(store, 'restoreWanted', preferences, 'restore');
  connect(store, 'restoreWanted', saves, 'restore');
  connect(game, 'cellsChanged', saves, 'saveMove');
  connect(game.dealer, 'aboutToLeaveGame', saves, 'leaveGame');
  store.followPage(page);
  return { game, saves, preferences, records, files: new FilesController(game, records) };
}

test("twenty links that are played in part do not crowd out the player's own game", () => {
  const { game } = openTab();
  game.reveal(MIDDLE);
  for (let i = 0; i < 20; i++) openTab(`*${'.'.repeat(i + 2)}`).game.cycleMark({ row: 0, col: 0 });
  expect(openTab().game.position).toEqual(game.position);
  expect(Object.keys(localStorage)).toHaveLength(8);
});

test('a chosen size comes back, but not over a link', () => {
  openTab('*..').preferences.saveSize(PRESETS.normal);
  expect([openTab().game.size, openTab('*..').game.position]).toEqual([PRESETS.normal, ['...']]);
});

test('a second huge board is not saved, so the page keeps room for its own data', () => {
  for (const { game, saves } of [openTab(), openTab()]) {
    game.play({ rows: 1000, cols: 1000, mines: 300_000 });
    game.reveal(MIDDLE);
    saves.saveGame();
    game.destroy();
  }
  expect(Object.keys(localStorage)).toEqual(['k/mines/game']);
});

test('a hint makes the game an assisted one, which leaves no record', async () => {
  const { game, records } = openTab();
  game.reveal(MIDDLE);
  expect(await new HintController(game).hint()).toHaveProperty('cell');
  expect([records.score(game.dealer.session).remark, records.records]).toEqual(['assisted', []]);
});

test('a no-guess board is handed on with its start in every format', async () => {
  const { game, files } = openTab();
  game.noGuess.setOn(true);
  game.reveal(MIDDLE);
  await new NoGuessController(game).makeField();
  const [texts, made] = [new SignalSpy(files.textMade), new SignalSpy(files.fileMade)];
  for (const command of ['copySnippet', 'saveText', 'saveMbf']) files[command]();
  files.copyLink('https://example.org/#old');
  const sources = [
    ...texts.values,
    ...made.values.map(({ name, content }) => new File([content], name.replace('.', ' (1).'))),
  ];
  expect(sources).toHaveLength(4);
  for (const source of sources) {
    const other = openTab('*..');
    await other.files.open(source);
    expect([other.game.position, other.game.dealer.session.clicks]).toEqual([game.position, 0]);
  }
});

test('a replay steps through the moves of a game, and stops at both ends', () => {
  const { game } = openTab('*../...');
  game.cycleMark({ row: 0, col: 0 });
  game.reveal({ row: 0, col: 2 });
  const { setup: field, moves } = game.dealer.session;
  const replay = new ReplayController({ field, moves, ms: 0 }, game);
  const states = new SignalSpy(replay.stateChanged);
  for (const step of ['stepBack', 'stepOn', 'stepOn', 'stepOn']) replay[step]();
  expect(states.values.map(({ played }) => played)).toEqual([0, 1, 2, 2]);
});
