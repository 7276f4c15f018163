import type { BaseObject } from '../base-object.js';
import { connect } from '../connect.js';
import type { AbstractTableModel } from './abstract-table-model.js';
import type { RowMap, RowRange } from './model-index.js';

/**
 * Tells `slot` of each insertion, removal and change of layout in one form: where the old rows went.
 * It also gets the rows whose data it has not seen, unless that may be all of them.
 */
export function followRows(
  model: AbstractTableModel,
  receiver: BaseObject,
  slot: (newRowOf: RowMap, unseen?: RowRange) => void,
  link = connect,
): void {
  link(model, 'rowsInserted', receiver, function followInsertion({ first, last }) {
    slot((row) => (row < first ? row : row + last - first + 1), { first, last });
  });
  link(model, 'rowsRemoved', receiver, function followRemoval({ first, last }) {
    const newRowOf: RowMap = (row) =>
      row < first ? row : row > last ? row - last + first - 1 : -1;
    slot(newRowOf, { first, last: first - 1 });
  });
  link(model, 'layoutChanged', receiver, function followLayout(newRowOf) {
    const { rowCount } = model;
    slot(newRowOf ?? ((row) => (row < rowCount ? row : -1)));
  });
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
