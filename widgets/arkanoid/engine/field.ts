import { clamp } from '../../common/engine/clamp.js';

/** The field's logical size. The origin is its top left corner, and y grows downwards. */
export const FIELD_WIDTH = 800;
export const FIELD_HEIGHT = 800;

export const BALL_RADIUS = 7;

export const STEPS_PER_SECOND = 240;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** Where a level's blocks stand. The grid always spans the field's width. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** The y of the first row's upper edge. */
  readonly top: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

const HEADROOM = 60;
const USUAL_DEPTH = 480;
const LOWEST_EDGE = 600;
const TALLEST_CELL = 32;
/** A gap of one cell must let the ball through, even in a grid of 40 rows. */
const FLATTEST_CELL = 2 * BALL_RADIUS + 1;

/** Fits a grid of up to 40 x 40 into the field. */
export function layOutGrid(rows: number, cols: number): Grid {
  const cellHeight = clamp(Math.floor(USUAL_DEPTH / rows), FLATTEST_CELL, TALLEST_CELL);
  const top = clamp(LOWEST_EDGE - rows * cellHeight, 0, HEADROOM);
  return { rows, cols, top, cellWidth: FIELD_WIDTH / cols, cellHeight };
}
