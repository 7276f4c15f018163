// The wiring diagram of the game. Input flows from the views to the controller's slots, and
// results flow back through its signals. Neither side knows the other.
import { connect } from 'slotkit';
import type { AssistantLoader } from './assistant-loader.js';
import type { GameController } from './game-controller.js';
import type { PageReporter } from './page-reporter.js';
import type { Cell } from './view/cell.js';
import type { GameView } from './view/game-view.js';

function wireCell(cell: Cell, game: GameController): void {
  connect(cell, 'clicked', game, 'reveal');
  connect(cell, 'rightClicked', game, 'cycleMark');
  connect(cell, 'chorded', game, 'chord');
}

export function wire(view: GameView, game: GameController): void {
  const { board, statusBar, toolBar, announcer } = view;

  connect(board, 'cellCreated', game, function wireNewCell(cell) {
    wireCell(cell, game);
  });
  connect(view, 'sizeChosen', game, 'play');
  connect(view, 'newGameRequested', game, 'newGame');
  connect(view, 'undoRequested', game, 'undo');
  connect(view, 'pauseToggled', game, 'togglePause');

  connect(game, 'boardReset', board, 'setModel');
  connect(game, 'boardReset', toolBar, 'showSize');
  connect(game, 'boardReset', announcer, 'announceBoard');
  connect(game, 'moveUndone', board, 'setModel');
  connect(game, 'cellsChanged', board, 'updateCells');
  connect(game, 'minesLeftChanged', statusBar.mineCounter, 'display');
  connect(game, 'secondsChanged', statusBar.clock, 'display');
  connect(game, 'statusChanged', view, 'showStatus');
  connect(game, 'moveMade', announcer, 'announceMove');
  connect(game, 'ended', view, 'showResult');
}

export function wireAssistant(view: GameView, game: GameController, loader: AssistantLoader): void {
  connect(view.toolBar.menuButton, 'clicked', loader, 'showMenu');
  connect(game, 'fieldWanted', loader, 'makeField');
  connect(game, 'moveUndone', loader, 'showUndo');
  connect(game, 'ended', loader, 'review');
}

/** Wire this last: a page that hears the end of a game may start another at once. */
export function wireReporter(view: GameView, game: GameController, reporter: PageReporter): void {
  connect(game, 'started', reporter, 'reportStart');
  connect(game, 'ended', reporter, 'reportEnd');
  connect(view, 'problemFound', reporter, 'reportProblem');
}
