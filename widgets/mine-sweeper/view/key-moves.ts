import type { WidgetKeyEvent } from 'slotkit';
import type { Grid, Place } from '../engine/grid.js';
import { nearestIn } from './regions.js';

const PAGE = 10;

/** Where a key takes the focus, by the ARIA grid pattern. `undefined` if it is no such key. */
export function placeAfterKey(event: WidgetKeyEvent, from: Place, grid: Grid): Place | undefined {
  const { rows, cols } = grid;
  const toCorner = event.native.ctrlKey || event.native.metaKey ? rows : 0;
  const steps: Partial<Record<string, [down: number, across: number]>> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE, 0],
    PageDown: [PAGE, 0],
    Home: [-toCorner, -cols],
    End: [toCorner, cols],
  };
  const step = steps[event.key];
  const whole = { row: 0, col: 0, rows, cols };
  return step && nearestIn(whole, { row: from.row + step[0], col: from.col + step[1] });
}
