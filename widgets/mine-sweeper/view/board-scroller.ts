import { connect, ScrollArea } from 'slotkit';
import type { Grid } from '../engine/grid.js';
import type { Board } from './board.js';
import { isLarge, regionCovering } from './regions.js';

/** In cells. A page that lifts every limit on the size must not get a million widgets for it. */
const LONGEST_VIEW = 200;

/** Scrolls a board, and tells a large one which of its cells are in view. */
export class BoardScroller extends ScrollArea {
  static override className = 'BoardScroller';

  readonly #board: Board;
  #grid: Grid = { rows: 0, cols: 0 };

  constructor(board: Board) {
    super();
    this.#board = board;
    this.setWidget(board);
    connect(board, 'modelChanged', this, 'setGrid');
    connect(this, 'scrolled', this, 'followView');
  }

  setGrid(grid: Grid): void {
    this.#grid = grid;
    this.update();
  }

  followView(): void {
    const grid = this.#grid;
    // Measuring makes the browser lay the page out, which a small board can do without.
    const side = isLarge(grid) ? this.#board.offsetWidth / grid.cols : 0;
    if (side === 0) return;
    const view = {
      row: this.scrollTop / side,
      col: this.scrollLeft / side,
      rows: Math.min(this.clientHeight / side, LONGEST_VIEW),
      cols: Math.min(this.clientWidth / side, LONGEST_VIEW),
    };
    const region = regionCovering(view, grid);
    if (JSON.stringify(region) !== JSON.stringify(this.#board.region))
      this.#board.setRegion(region);
  }

  protected override paintEvent(): void {
    this.followView();
  }

  protected override resizeEvent(): void {
    this.followView();
  }
}
