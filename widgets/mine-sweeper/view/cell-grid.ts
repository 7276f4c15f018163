import { HBoxLayout, VBoxLayout, Widget } from 'slotkit';
import type { Place } from '../engine/grid.js';
import type { Cell } from './cell.js';
import type { Region } from './regions.js';

/** An ARIA grid needs its cells in rows, so each row is a widget with a layout of its own. */
class BoardRow extends Widget {
  static override className = 'BoardRow';

  readonly cells: Cell[] = [];
  readonly #layout = new HBoxLayout(this);

  constructor() {
    super();
    this.role = 'row';
    this.setSizePolicy('Fixed', 'Fixed');
    this.#layout.setSpacing(0);
  }

  setCellCount(count: number, createCell: () => Cell): void {
    for (const spare of this.cells.splice(count)) spare.destroy();
    while (this.cells.length < count) {
      const cell = createCell();
      this.cells.push(cell);
      this.#layout.addWidget(cell);
    }
  }
}

/**
 * The Cell widgets that exist, and the region of the board that they stand for. As in Qt's item
 * views, moving the region makes no widgets: those that there are take on other places.
 */
export class CellGrid {
  readonly #layout = new VBoxLayout();
  readonly #rows: BoardRow[] = [];
  #region: Region = { row: 0, col: 0, rows: 0, cols: 0 };

  constructor(
    board: Widget,
    private readonly createCell: () => Cell,
  ) {
    const outer = new VBoxLayout(board);
    outer.setSpacing(0);
    outer.addLayout(this.#layout);
    outer.addStretch();
    this.#layout.setSpacing(0);
  }

  get region(): Region {
    return this.#region;
  }

  setRegion(region: Region): void {
    this.#region = region;
    for (const spare of this.#rows.splice(region.rows)) spare.destroy();
    while (this.#rows.length < region.rows) {
      const row = new BoardRow();
      // Filled first, so that the layouts above hear of one row and not of each cell.
      row.setCellCount(region.cols, this.createCell);
      this.#rows.push(row);
      this.#layout.addWidget(row);
    }
    this.#rows.forEach((row, i) => {
      row.ariaRowIndex = String(region.row + i + 1);
      row.setCellCount(region.cols, this.createCell);
      row.cells.forEach((cell, j) => (cell.ariaColIndex = String(region.col + j + 1)));
    });
  }

  /** The widget that stands for a place, if one does. */
  cellAt({ row, col }: Place): Cell | undefined {
    const [down, across] = [row - this.#region.row, col - this.#region.col];
    return down < 0 || across < 0 ? undefined : this.#rows.at(down)?.cells.at(across);
  }

  forEach(visit: (cell: Cell, place: Place) => void): void {
    const { row, col } = this.#region;
    this.#rows.forEach(({ cells }, down) => {
      cells.forEach((cell, across) => visit(cell, { row: row + down, col: col + across }));
    });
  }
}
