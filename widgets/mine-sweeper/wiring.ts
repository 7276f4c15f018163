// The wiring diagram of the game. Input flows from the views and the actions to the controller's
// slots, and results flow back through its signals. Neither side knows the other.
import { connect, connectEvent, FileDrop, PasteWatcher } from 'slotkit';
import type { Connection, PageWatcher, Translator } from 'slotkit';
import type { GameActions } from './actions.js';
import type { Attributes } from './attributes.js';
import type { GameController } from './controllers/game-controller.js';
import { DIFFICULTIES, PRESETS } from './engine/presets.js';
import type { FeatureLoader } from './feature-loader.js';
import { languages } from './languages.js';
import type { MineSweeper } from './mine-sweeper.js';
import type { Cell } from './view/cell.js';
import type { GameView } from './view/game-view.js';

export interface GameParts {
  readonly element: MineSweeper;
  readonly game: GameController;
  readonly view: GameView;
  readonly actions: GameActions;
  readonly translator: Translator;
  readonly pageWatcher: PageWatcher;
  readonly loader: FeatureLoader;
  /** The values of the element's attributes, as the page has set them. */
  readonly attributes: () => Attributes;
}

function wireCell(cell: Cell, game: GameController): void {
  connect(cell, 'clicked', game, 'reveal');
  connect(cell, 'rightClicked', game, 'cycleMark');
  connect(cell, 'chorded', game, 'chord');
}

export function wireGame({ element, view, game, actions, pageWatcher }: GameParts): void {
  const { board, boardArea, scoreboard, sizeList, announcer } = view;

  connect(board, 'cellCreated', game, function wireNewCell(cell) {
    wireCell(cell, game);
  });
  connect(board, 'pressedChanged', scoreboard, 'setWary');
  connect(boardArea.cover, 'clicked', game, 'resume');
  connect(sizeList, 'sizeChosen', game.dealer, 'chooseSize');
  connect(pageWatcher, 'pageHidden', game, 'pause');

  connect(actions.newGame, 'triggered', game, 'newGame');
  connect(actions.pause, 'triggered', game, 'togglePause');
  connect(actions.undo, 'triggered', game, 'undo');
  connect(actions.flagMode, 'triggered', board, 'setFlagMode');
  connect(actions.close, 'triggered', element, 'close');
  for (const name of DIFFICULTIES) {
    connect(actions[name], 'triggered', game.dealer, function chooseSize() {
      game.dealer.chooseSize(PRESETS[name]);
    });
  }

  connect(game, 'boardReset', board, 'setModel');
  connect(game, 'boardReset', sizeList, 'showSize');
  connect(game, 'boardReset', announcer, 'announceBoard');
  connect(game, 'moveUndone', board, 'setModel');
  connect(game, 'cellsChanged', board, 'updateCells');
  connect(game, 'minesLeftChanged', scoreboard.mineCounter, 'display');
  connect(game, 'secondsChanged', scoreboard.clock, 'display');
  connect(game, 'statusChanged', view, 'showStatus');
  connect(game.noGuess, 'updated', view.noGuessSign, 'setVisible');
  connect(game, 'canUndoChanged', actions.undo, 'setEnabled');
  connect(game, 'moveMade', announcer, 'announceMove');
  connect(game, 'ended', view, 'showResult');
}

/** What first needs a feature. Each feature has a wiring file of its own for the rest. */
export function wireFeatures({ element, view, game, actions, loader }: GameParts): void {
  connect(actions.hint, 'triggered', element, 'hint');
  connect(actions.menu, 'triggered', loader, loader.slot('menu', 'showMenu'));
  connect(actions.help, 'triggered', loader, loader.slot('dialogs', 'showHelp'));
  connect(view.sizeList, 'customWanted', loader, loader.slot('dialogs', 'askForSize'));
  connect(view.sizeList, 'sizeProposed', loader, loader.slot('dialogs', 'askToGiveUp'));
  connect(new PasteWatcher(view), 'pasted', loader, loader.slot('files', 'open'));
  connect(new FileDrop(element), 'fileDropped', loader, loader.slot('files', 'open'));
  connect(game.noGuess, 'fieldWanted', loader, loader.slot('noGuess', 'makeField'));
  connect(game.noGuess, 'proofWanted', loader, loader.slot('noGuess', 'proveField'));
  connect(game, 'moveUndone', loader, loader.slot('results', 'sayUndone'));
  connect(game, 'ended', loader, function review() {
    const { session } = game.dealer;
    loader.post('results', (results) => void results.review(session));
  });
  connect(game, 'moveMade', loader, 'retry');

  connect(loader, 'loaded', view.loadFailure, 'hide');
  connect(loader, 'failed', view, 'showLoadFailure');
  connect(loader, 'failed', game.noGuess, function playOrdinary(feature) {
    if (feature === 'noGuess') game.noGuess.release();
  });
  connect(view, 'problemFound', element, 'reportProblem');
}

/** Wire this last: a page that hears the end of a game may start another at once. */
export function wireEvents({ element, game }: GameParts): void {
  connectEvent(game, 'started', element, 'mines-start');
  connectEvent(game, 'ended', element, 'mines-end');
}

/** For as long as the element shows. The connection would keep a removed one alive. */
export const wireLanguages = (element: MineSweeper): Connection | null =>
  connect(languages, 'added', element, 'followPageLanguage');
