// The three views behind one interface, each made from the same rows of `.` and `*`.
import 'slotkit/mine-sweeper';
import { createGame } from '../../../widgets/mine-sweeper/engine/game.js';
import { canvasView } from './canvas-view.js';
import { domView } from './dom-view.js';

function gameOn(board) {
  const layout = Uint8Array.from(board.join(''), (cell) => Number(cell === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine);
  return createGame({ rows: board.length, cols: board[0].length, mines, layout });
}

function widgetView(board) {
  const element = document.createElement('mine-sweeper');
  element.board = board;
  element.style.setProperty('--mines-cell-size', '24px');
  element.style.setProperty('--mines-max-height', '2000px');
  const openCells = '[data-state=empty], [data-state=number]';
  return {
    element,
    open: (cell) => element.reveal(Math.floor(cell / element.cols), cell % element.cols),
    countOpen: () => element.shadowRoot.querySelectorAll(openCells).length,
  };
}

export const views = {
  Canvas: (board) => canvasView(gameOn(board)),
  'Plain DOM': (board) => domView(gameOn(board)),
  Slotkit: widgetView,
};
