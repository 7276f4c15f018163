import type { BaseObject } from '../../core/base-object.js';
import { connectPrivate } from '../../core/connect-private.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { ArrayModel } from '../../core/models/array-model.js';
import { EDITABLE, NO_INDEX } from '../../core/models/model-index.js';
import type { ItemFlag, ItemRole, ModelIndex, SortOrder } from '../../core/models/model-index.js';
import { cellOrder } from '../../core/models/sorting.js';
import { textOf, type UiText } from '../../core/text.js';
import { WidgetItem } from './widget-item.js';

type Row<Item> = (Item | undefined)[];

/** The model inside a `ListWidget` or a `TableWidget`. A cell holds an item, or nothing. */
export class ItemModel<Item extends WidgetItem> extends ArrayModel<Row<Item>> {
  static override className = 'ItemModel';

  labels: Record<'Horizontal' | 'Vertical', (UiText | undefined)[]> = {
    Horizontal: [],
    Vertical: [],
  };
  #columnCount = 1;
  /** Items tend to be changed in order, so a search starts where the last one ended. */
  #lastRow = 0;
  /** The order that the rows are in, but for `strays`, which have changed or come since. */
  #sorting: { column: number; order: SortOrder; strays: Set<Row<Item>> } | null = null;

  constructor(
    private readonly createItem: () => Item,
    parent: BaseObject,
  ) {
    super(parent);
    // The headings of rows move with them, as in Qt.
    connectPrivate(this as AbstractTableModel, 'rowsRemoved', this, ({ first, last }) => {
      this.labels.Vertical.splice(first, last - first + 1);
    });
    connectPrivate(this as AbstractTableModel, 'rowsInserted', this, ({ first, last }) => {
      const labels = this.labels.Vertical;
      if (first >= labels.length || last === this.rowCount - 1) return;
      const gap = new Array<undefined>(last - first + 1);
      this.labels.Vertical = [...labels.slice(0, first), ...gap, ...labels.slice(first)];
    });
  }

  get columnCount(): number {
    return this.#columnCount;
  }

  setColumnCount(count: number): void {
    this.#columnCount = count;
    for (const row of this.storedRows.toArray()) row.splice(count).forEach(release);
    if (this.#sorting && this.#sorting.column >= count) this.#sorting = null;
    this.layoutChanged.emit((row) => row);
  }

  setLabels(orientation: 'Horizontal' | 'Vertical', labels: UiText[]): void {
    this.labels[orientation] = labels;
    this.headerDataChanged.emit({ orientation, first: 0, last: labels.length - 1 });
  }

  itemAt({ row, column }: ModelIndex): Item | null {
    return this.storedRows.at(row)?.[column] ?? null;
  }

  #cellsOf(row: number): Row<Item> {
    return this.storedRows.at(row) ?? [];
  }

  indexOf(item: WidgetItem | null): ModelIndex {
    const count = item?.owner === this ? this.rowCount : 0;
    for (let i = 0; i < count; i++) {
      // Outwards: 0, -1, 1, -2, 2.
      const row = (this.#lastRow + count + (i % 2 ? -(i + 1) / 2 : i / 2)) % count;
      const column = this.#cellsOf(row).indexOf(item as Item);
      if (column >= 0) return { row: (this.#lastRow = row), column };
    }
    return NO_INDEX;
  }

  /** Makes the item this model's, before it is put into a cell. */
  adopt(item: Item): Item {
    if (!(item instanceof WidgetItem)) {
      throw new TypeError(`"${String(item)}" is no item. Pass a TableWidgetItem.`);
    }
    if (item.owner) {
      throw new Error(`"${item.text}" is in a view already. Take it out, or make another item.`);
    }
    item.owner = this;
    return item;
  }

  /** As in Qt, it does nothing for a cell that the table lacks. */
  setItem(index: ModelIndex, item: Item | null): void {
    const before = this.itemAt(index);
    if (item === before || this.index(index.row, index.column) === NO_INDEX) return;
    this.#cellsOf(index.row)[index.column] = item ? this.adopt(item) : undefined;
    release(before);
    this.#cellChanged(index);
  }

  announce(item: WidgetItem): void {
    this.#cellChanged(this.indexOf(item));
  }

  #cellChanged(index: ModelIndex): void {
    this.#lastRow = index.row;
    if (index.column === this.#sorting?.column) this.#sorting.strays.add(this.#cellsOf(index.row));
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
  }

  override storeRows(row: number, rows: readonly Row<Item>[]): void {
    // Empty rows are in their place at the end.
    const areInPlace = row === this.rowCount && rows.every((cells) => cells.length === 0);
    if (!areInPlace) for (const cells of rows) this.#sorting?.strays.add(cells);
    super.storeRows(row, rows);
  }

  override sort(column: number, order: SortOrder = 'AscendingOrder'): void {
    this.#sorting = { column, order, strays: new Set() };
    super.sort(column, order);
  }

  /** Gives the order that `sort()` would. If only the latest row is out of place, it moves just that. */
  keepSorted(column: number, order: SortOrder): void {
    const sorting = this.#sorting;
    const strays = sorting?.column === column && sorting.order === order ? sorting.strays : null;
    if (strays?.size === 0) return;
    if (strays?.size === 1 && strays.delete(this.#cellsOf(this.#lastRow))) {
      this.#moveRow(this.#lastRow, this.#placeFor(this.#lastRow, column, order));
    } else this.sort(column, order);
  }

  /** A binary search among the other rows. */
  #placeFor(row: number, column: number, order: SortOrder): number {
    const compare = cellOrder(order);
    const value = this.data({ row, column });
    let [low, high] = [0, this.rowCount - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      const other = middle < row ? middle : middle + 1;
      if ((compare(this.data({ row: other, column }), value) || other - row) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #moveRow(from: number, to: number): void {
    if (from === to) return;
    const rows = this.storedRows;
    rows.splice(to, 0, rows.splice(from, 1));
    this.#lastRow = to;
    this.layoutChanged.emit((row) => {
      if (row === from) return to;
      const closedUp = row > from ? row - 1 : row;
      return closedUp >= to ? closedUp + 1 : closedUp;
    });
  }

  data(index: ModelIndex, role: ItemRole = 'Display'): unknown {
    return this.itemAt(index)?.data(role);
  }

  override setData(index: ModelIndex, value: unknown, role: ItemRole = 'Edit'): boolean {
    const item = this.itemAt(index) ?? this.createItem();
    item.setData(role, value);
    if (!item.owner) this.setItem(index, item);
    return item.owner === this;
  }

  override flags(index: ModelIndex): readonly ItemFlag[] {
    return this.itemAt(index)?.flags ?? EDITABLE;
  }

  override headerData(
    section: number,
    orientation: 'Horizontal' | 'Vertical',
    role: ItemRole = 'Display',
  ): unknown {
    const label = this.labels[orientation].at(section);
    return label !== undefined && role === 'Display'
      ? textOf(label)
      : super.headerData(section, orientation, role);
  }

  override removeRows(row: number, count: number): boolean {
    if (!this.hasRows(row, count)) return false;
    for (let doomed = row; doomed < row + count; doomed++) {
      const cells = this.#cellsOf(doomed);
      cells.forEach(release);
      this.#sorting?.strays.delete(cells);
    }
    return super.removeRows(row, count);
  }

  /** Empties every cell, and keeps the rows. */
  clearItems(): void {
    for (const row of this.storedRows.toArray()) row.splice(0).forEach(release);
    this.endResetModel();
  }

  protected emptyRow(): Row<Item> {
    return [];
  }
}

function release(item: WidgetItem | null | undefined): void {
  if (item) item.owner = null;
}
