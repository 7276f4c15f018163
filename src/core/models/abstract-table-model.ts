import { BaseObject } from '../base-object.js';
import { classNameOf } from '../class-name.js';
import { Signal } from '../signal.js';
import { Followers, ModelSignal } from './followers.js';
import { dataChange, layoutChange, RESET, spliceChange } from './model-change.js';
import { isBelow, NO_INDEX, READ_ONLY } from './model-index.js';
import type { ItemFlag, ItemRole, ModelIndex, RowMap, RowRange, SortOrder } from './model-index.js';

type Orientation = 'Horizontal' | 'Vertical';
// eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- It lets `emit()` go empty.
type MaybeRowMap = RowMap | void;

/**
 * Qt's `QAbstractTableModel`: rows and columns of data, for any number of views. Override
 * `rowCount`, `columnCount` and `data()`, and announce every change.
 */
export abstract class AbstractTableModel extends BaseObject {
  static override className = 'AbstractTableModel';

  /**
   * The proxies, selections and editors that hold numbers of this model's rows.
   * @internal
   */
  readonly followers: Followers = new Followers();
  /** Emit it when the cells in this rectangle have other values. */
  readonly dataChanged: Signal<{ topLeft: ModelIndex; bottomRight: ModelIndex }> = new ModelSignal(
    this,
    dataChange,
  );
  readonly headerDataChanged = new Signal<RowRange & { orientation: Orientation }>(this);
  readonly rowsInserted: Signal<RowRange> = new ModelSignal(this, ({ first, last }: RowRange) =>
    spliceChange(first, 0, last - first + 1),
  );
  readonly rowsRemoved: Signal<RowRange> = new ModelSignal(this, ({ first, last }: RowRange) =>
    spliceChange(first, last - first + 1, 0),
  );
  /**
   * Emit it when rows have moved or a count has changed. With a `RowMap`, selections and an open
   * editor follow their rows. Without one, selections keep their row numbers and the edit is dropped.
   */
  readonly layoutChanged: Signal<MaybeRowMap> = new ModelSignal<MaybeRowMap>(this, (newRowOf) =>
    layoutChange(newRowOf ?? undefined, this.rowCount),
  );
  /** Nothing is as it was, so views forget their selection. */
  readonly modelReset: Signal = new ModelSignal(this, () => RESET);
  #begun: RowRange | null = null;

  abstract get rowCount(): number;
  abstract get columnCount(): number;

  /** A cell's value in one role. Return `undefined` for the roles that you do not serve. */
  abstract data(index: ModelIndex, role?: ItemRole): unknown;

  /** The index of a cell, or the invalid index if there is no such cell. */
  index(row: number, column = 0): ModelIndex {
    const exists = isBelow(row, this.rowCount) && isBelow(column, this.columnCount);
    return exists ? { row, column } : NO_INDEX;
  }

  /** An index, whether or not the model has such a cell. */
  createIndex(row: number, column: number): ModelIndex {
    return { row, column };
  }

  /** The heading of a column (`Horizontal`) or a row. By default they count from 1. */
  headerData(section: number, _orientation: Orientation, role: ItemRole = 'Display'): unknown {
    return role === 'Display' ? section + 1 : undefined;
  }

  /** Add `ItemIsEditable` or `ItemIsUserCheckable` for the cells that `setData()` takes. */
  flags(_index: ModelIndex): readonly ItemFlag[] {
    return READ_ONLY;
  }

  /** Override it to store the value, emit `dataChanged` and return true. */
  setData(_index: ModelIndex, _value: unknown, _role?: ItemRole): boolean {
    return false;
  }

  /** Override it to insert empty rows before `row` and return true. */
  insertRows(_row: number, _count: number): boolean {
    return false;
  }

  removeRows(_row: number, _count: number): boolean {
    return false;
  }

  insertRow(row: number): boolean {
    return this.insertRows(row, 1);
  }

  removeRow(row: number): boolean {
    return this.removeRows(row, 1);
  }

  /** A view calls it for a click on a heading. Override it, or use a `SortFilterProxyModel`. */
  sort(_column: number, _order?: SortOrder): void {}

  /** Call it before adding the rows that will be `first` to `last`, and `endInsertRows()` after. */
  protected beginInsertRows(first: number, last: number): void {
    this.#begin(first, last, first);
  }

  protected endInsertRows(): void {
    this.#end(this.rowsInserted);
  }

  /** Call it before removing the rows `first` to `last`, and `endRemoveRows()` after. */
  protected beginRemoveRows(first: number, last: number): void {
    this.#begin(first, last, last + 1);
  }

  protected endRemoveRows(): void {
    this.#end(this.rowsRemoved);
  }

  /** Call it before replacing all the data, and `endResetModel()` after. */
  protected beginResetModel(): void {}

  protected endResetModel(): void {
    this.modelReset.emit();
  }

  #begin(first: number, last: number, rowsNeeded: number): void {
    // An empty range ends just before it starts, which is what adding an empty list comes to.
    if (!isBelow(first, last + 2) || rowsNeeded > this.rowCount) {
      throw new RangeError(
        `Rows ${first} to ${last} do not fit a model of ${this.rowCount} rows. Give the first and the last row, before the change.`,
      );
    }
    this.#begun = { first, last };
  }

  #end(signal: Signal<RowRange>): void {
    const range = this.#begun;
    if (!range) throw new Error('Call beginInsertRows() or beginRemoveRows() first.');
    this.#begun = null;
    if (range.last >= range.first) signal.emit(range);
  }
}

/** Catches the usual slips where the model is set, and not at some later paint. */
export function checkModel(model: AbstractTableModel | null): void {
  if (model === null) return;
  if (!(model instanceof AbstractTableModel)) {
    throw new TypeError(`${String(model)} is no model. Subclass AbstractTableModel.`);
  }
  for (const name of ['rowCount', 'columnCount'] as const) {
    if (isBelow(model[name], Infinity)) continue;
    throw new TypeError(
      `${classNameOf(model)}.${name} is ${model[name]}. Make it a getter of a whole number.`,
    );
  }
}
