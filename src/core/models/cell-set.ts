import type { ModelChange } from './model-change.js';
import type { ModelIndex } from './model-index.js';
import { RowSet, type Run } from './row-set.js';

/** Cells that stand one above the other. */
export interface Strip extends Run {
  readonly column: number;
}

/** The rectangle between two cells. */
export function stripsBetween(a: ModelIndex, b: ModelIndex): Strip[] {
  const [start, end] = [Math.min(a.row, b.row), Math.max(a.row, b.row) + 1];
  const left = Math.min(a.column, b.column);
  const length = Math.abs(a.column - b.column) + 1;
  return Array.from({ length }, (_, i) => ({ start, end, column: left + i }));
}

/** Row by row, from the top. */
export function cellsOf(strips: readonly Strip[]): ModelIndex[] {
  const cells: ModelIndex[] = [];
  for (const { start, end, column } of strips) {
    for (let row = start; row < end; row++) cells.push({ row, column });
  }
  return cells.sort((a, b) => a.row - b.row || a.column - b.column);
}

/** A set of cells: the rows of each column that has any. */
export class CellSet {
  readonly #columns = new Map<number, RowSet>();

  get isEmpty(): boolean {
    return this.#columns.size === 0;
  }

  has({ row, column }: ModelIndex): boolean {
    return this.#columns.get(column)?.has(row) ?? false;
  }

  get strips(): Strip[] {
    return [...this.#columns].flatMap(([column, { runs }]) =>
      runs.map((run) => ({ ...run, column })),
    );
  }

  /** The parts of these strips that are in the set, or with `isIn` false those that are not. */
  partsOf(strips: readonly Strip[], isIn: boolean): Strip[] {
    return strips.flatMap((strip) => {
      const rows = this.#columns.get(strip.column) ?? new RowSet();
      return rows.partsOf(strip, isIn).map((run) => ({ ...run, column: strip.column }));
    });
  }

  /** Takes out those of the cells that are in the set, and puts in the others. */
  flip(strips: readonly Strip[]): void {
    for (const strip of strips) {
      const rows = this.#columns.get(strip.column) ?? new RowSet();
      rows.flip(strip);
      if (rows.isEmpty) this.#columns.delete(strip.column);
      else this.#columns.set(strip.column, rows);
    }
  }

  /** Keeps to the same items, and returns whether one of them is gone. */
  follow(change: ModelChange, columnCount: number): boolean {
    let hasLost = false;
    for (const [column, rows] of this.#columns) {
      const isGone = column >= columnCount || change.kind === 'reset';
      if (isGone || (change.kind === 'splice' ? rows.splice(change) : rows.move(change.newRowOf))) {
        hasLost = true;
      }
      if (isGone || rows.isEmpty) this.#columns.delete(column);
    }
    return hasLost;
  }
}
