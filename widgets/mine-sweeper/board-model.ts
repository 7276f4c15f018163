import type { Grid } from './engine/grid.js';

/** What a `Board` shows, read cell by cell like Qt's `QAbstractTableModel`. */
export interface BoardModel extends Grid {
  /** A `Board` does not read it. */
  readonly mines?: number;
  /**
   * What the cell `row * cols + col` shows: a character of the element's `position`, or the key of
   * a face given to `setFaces()`.
   */
  shownAt(cell: number): string;
}
