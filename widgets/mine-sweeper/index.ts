import { defineWidget } from 'slotkit';
import { MineSweeper, type MineSweeperEventMap } from './mine-sweeper.js';

export type { BoardModel } from './board-model.js';
export { GameController } from './controllers/game-controller.js';
export type { Place } from './engine/grid.js';
export type { MineSweeperMessages } from './languages.js';
export { MineSweeper, type MineSweeperEventMap } from './mine-sweeper.js';
export type { GameResult, GameStatus, Hint } from './model.js';
export { Board } from './view/board.js';
export type { CellFace, CellFaces, CellMark, CellState } from './view/cell-state.js';
export { Cell } from './view/cell.js';

defineWidget('mine-sweeper', MineSweeper);

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MineSweeper;
  }
  // The events bubble, so they can be heard on any element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends MineSweeperEventMap {}
}
