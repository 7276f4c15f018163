// A view's cursor never rests on a disabled cell.
import { isBelow, isSameIndex, NO_INDEX, type ModelIndex } from '../../core/models/model-index.js';
import type { KeyGrid } from '../../widget/grid-keys.js';

export interface CursorGrid extends KeyGrid {
  readonly isUsable: (index: ModelIndex) => boolean;
}

const has = (grid: KeyGrid, { row, column }: ModelIndex): boolean =>
  isBelow(row, grid.rowCount) && isBelow(column, grid.columnCount);

/** The next usable cell in the order of reading, or with -1 the one before. */
export function usableAfter(grid: CursorGrid, from: ModelIndex, step: 1 | -1): ModelIndex {
  const columns = grid.columnCount;
  for (let place = from.row < 0 ? 0 : from.row * columns + from.column + step; ; place += step) {
    const index = { row: Math.floor(place / columns), column: place % columns };
    if (!has(grid, index)) return NO_INDEX;
    if (grid.isUsable(index)) return index;
  }
}

/** Where a move ends. A step passes over disabled cells, and a jump stops short of them. */
export function usableOnTheWay(
  grid: CursorGrid,
  from: ModelIndex,
  to: ModelIndex,
  isStep: boolean,
): ModelIndex {
  if (from.row < 0) return grid.isUsable(to) ? to : usableAfter(grid, NO_INDEX, 1);
  const sign = isStep ? 1 : -1;
  const down = sign * Math.sign(to.row - from.row);
  const across = sign * Math.sign(to.column - from.column);
  let index = to;
  while (has(grid, index) && !grid.isUsable(index) && !isSameIndex(index, from)) {
    index = { row: index.row + down, column: index.column + across };
  }
  return has(grid, index) ? index : NO_INDEX;
}
