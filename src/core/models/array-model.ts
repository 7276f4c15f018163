import { AbstractTableModel } from './abstract-table-model.js';
import { BlockList } from './block-list.js';
import { placesIn } from './model-change.js';
import { isBelow, type SortOrder } from './model-index.js';
import { cellOrder } from './sorting.js';

/** The base of the models that keep their rows themselves. */
export abstract class ArrayModel<Row> extends AbstractTableModel {
  static override className = 'ArrayModel';

  /** @internal */
  protected storedRows: BlockList<Row> = new BlockList();

  /** @internal */
  protected abstract emptyRow(): Row;

  get rowCount(): number {
    return this.storedRows.length;
  }

  /** @internal */
  protected hasRows(row: number, count: number): boolean {
    return isBelow(row, this.rowCount) && isBelow(count - 1, this.rowCount - row);
  }

  override insertRows(row: number, count: number): boolean {
    if (!isBelow(row, this.rowCount + 1) || !isBelow(count - 1, Infinity)) return false;
    this.storeRows(
      row,
      Array.from({ length: count }, () => this.emptyRow()),
    );
    return true;
  }

  override removeRows(row: number, count: number): boolean {
    if (!this.hasRows(row, count)) return false;
    this.beginRemoveRows(row, row + count - 1);
    this.storedRows.splice(row, count);
    this.endRemoveRows();
    return true;
  }

  /** Sorts once. Equal rows keep their order, and empty cells come last. */
  override sort(column: number, order: SortOrder = 'AscendingOrder'): void {
    const compare = cellOrder(order);
    const rows = this.storedRows.toArray();
    const values = rows.map((_, row) => this.data({ row, column }, 'Display'));
    const sorted = [...rows.keys()].sort((a, b) => compare(values[a], values[b]));
    this.storedRows = new BlockList(sorted.map((row) => rows[row]));
    this.layoutChanged.emit(placesIn(sorted, rows.length));
  }

  /** @internal */
  storeRows(row: number, rows: readonly Row[]): void {
    this.beginInsertRows(row, row + rows.length - 1);
    this.storedRows.splice(row, 0, rows);
    this.endInsertRows();
  }
}
