// Chooses which cells of a board exist as widgets: all of a small one, and those in view of a large.
import { clamp } from '../../common/engine/clamp.js';
import type { Grid, Place } from '../engine/grid.js';

/** A rectangle of the board: its first cell and its size. */
export interface Region extends Place, Grid {}

const LARGEST_WHOLE_BOARD = 2500;
/** A region moves by this many cells at a time, so that most scroll events repaint nothing. */
const STEP = 2;

export const isLarge = ({ rows, cols }: Grid): boolean => rows * cols > LARGEST_WHOLE_BOARD;

/** A large board starts with one cell, until its view has been measured. */
export function firstRegion({ rows, cols }: Grid): Region {
  return { row: 0, col: 0, ...(isLarge({ rows, cols }) ? { rows: 1, cols: 1 } : { rows, cols }) };
}

/** The region that covers a view, which is given in cells and their fractions. */
export function regionCovering(view: Region, grid: Grid): Region {
  const cover = (start: number, length: number, limit: number): [number, number] => {
    // One cell more on each side, so that the neighbours of every cell in view exist.
    const count = Math.min(Math.ceil(length) + STEP + 2, limit);
    return [clamp(Math.floor(start / STEP) * STEP - 1, 0, limit - count), count];
  };
  const [row, rows] = cover(view.row, view.rows, grid.rows);
  const [col, cols] = cover(view.col, view.cols, grid.cols);
  return { row, col, rows, cols };
}

/** `region`, moved just far enough to hold `place`. */
export function regionIncluding(region: Region, place: Place): Region {
  return {
    ...region,
    row: clamp(region.row, place.row - region.rows + 1, place.row),
    col: clamp(region.col, place.col - region.cols + 1, place.col),
  };
}

export function nearestIn({ row, col, rows, cols }: Region, place: Place): Place {
  return { row: clamp(place.row, row, row + rows - 1), col: clamp(place.col, col, col + cols - 1) };
}
