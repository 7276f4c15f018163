import type { ModelIndex, RowMap } from './model-index.js';

/** The cells from `topLeft` to `bottomRight`, both included. */
export interface CellRange {
  readonly topLeft: ModelIndex;
  readonly bottomRight: ModelIndex;
}

/** At `row`, so many rows were taken out and so many put in. */
export interface Splice {
  readonly row: number;
  readonly removed: number;
  readonly inserted: number;
}

/** Whatever a model can signal, in one form: where the old rows went, and why. */
export type ModelChange = { readonly newRowOf: RowMap } & (
  | ({ readonly kind: 'data' } & CellRange)
  | ({ readonly kind: 'splice' } & Splice)
  /** A guess keeps the row numbers, because the model did not say where its rows went. */
  | { readonly kind: 'layout'; readonly isGuess: boolean }
  | { readonly kind: 'reset' }
);

export const RESET: ModelChange = { kind: 'reset', newRowOf: () => -1 };

export const isGuess = (change: ModelChange): boolean => change.kind === 'layout' && change.isGuess;

export function dataChange({ topLeft, bottomRight }: CellRange): ModelChange {
  return { kind: 'data', topLeft, bottomRight, newRowOf: (row) => row };
}

export function spliceChange(row: number, removed: number, inserted: number): ModelChange {
  const newRowOf: RowMap = (old) =>
    old < row ? old : old < row + removed ? -1 : old - removed + inserted;
  return { kind: 'splice', row, removed, inserted, newRowOf };
}

export function layoutChange(newRowOf: RowMap | undefined, rowCount: number): ModelChange {
  const sameRow: RowMap = (row) => (row < rowCount ? row : -1);
  return { kind: 'layout', isGuess: !newRowOf, newRowOf: newRowOf ?? sameRow };
}

/** Gives the place of each row in `rows`, or -1. Its table is made when it is first needed. */
export function placesIn(rows: readonly number[], rowCount: number): RowMap {
  let places: Int32Array | undefined;
  return (row) => {
    if (!places) {
      places = new Int32Array(rowCount).fill(-1);
      for (let place = 0; place < rows.length; place++) places[rows[place]] = place;
    }
    return places[row] ?? -1;
  };
}
