// A selection is a list of rectangles that do not overlap, so a million selected rows can be one.
import type { ModelIndex, RowMap } from './model-index.js';

/** All four edges are included. */
export interface CellRange {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

const { min, max } = Math;

export const rangeBetween = (a: ModelIndex, b: ModelIndex): CellRange => ({
  top: min(a.row, b.row),
  bottom: max(a.row, b.row),
  left: min(a.column, b.column),
  right: max(a.column, b.column),
});

const areaOf = ({ top, bottom, left, right }: CellRange): number =>
  max(0, bottom - top + 1) * max(0, right - left + 1);

export const countCells = (ranges: readonly CellRange[]): number =>
  ranges.reduce((sum, range) => sum + areaOf(range), 0);

export const covers = (ranges: readonly CellRange[], { row, column }: ModelIndex): boolean =>
  ranges.some((r) => row >= r.top && row <= r.bottom && column >= r.left && column <= r.right);

/** What is left of each range above, below and beside `hole`. */
export function without(ranges: readonly CellRange[], hole: CellRange): CellRange[] {
  return ranges.flatMap((range) => {
    const beside = {
      ...range,
      top: max(range.top, hole.top),
      bottom: min(range.bottom, hole.bottom),
    };
    return [
      { ...range, bottom: min(range.bottom, hole.top - 1) },
      { ...range, top: max(range.top, hole.bottom + 1) },
      { ...beside, right: min(range.right, hole.left - 1) },
      { ...beside, left: max(range.left, hole.right + 1) },
    ].filter(areaOf);
  });
}

/** Follows the rows to their new places, and drops the columns from `columnCount` on. */
export function moveRanges(
  ranges: readonly CellRange[],
  newRowOf: RowMap,
  columnCount: number,
): CellRange[] {
  return ranges.flatMap(({ top, bottom, left, right }) => {
    const rows = new Int32Array(bottom - top + 1).map((_, i) => newRowOf(top + i)).sort();
    const runs: (CellRange & { bottom: number })[] = [];
    for (const row of rows) {
      const run = runs.at(-1);
      if (run?.bottom === row - 1) run.bottom = row;
      else if (row >= 0)
        runs.push({ top: row, bottom: row, left, right: min(right, columnCount - 1) });
    }
    return runs.filter(areaOf);
  });
}

/** Row by row, from the top. */
export function cellsOf(ranges: readonly CellRange[]): ModelIndex[] {
  const cells: ModelIndex[] = [];
  for (const { top, bottom, left, right } of ranges) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) cells.push({ row, column });
    }
  }
  return cells.sort((a, b) => a.row - b.row || a.column - b.column);
}
