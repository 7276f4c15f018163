import type { BaseObject } from '../../core/base-object.js';
import { connectPrivate } from '../../core/connect-private.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { ArrayModel } from '../../core/models/array-model.js';
import { EDITABLE, NO_INDEX } from '../../core/models/model-index.js';
import type { ItemFlag, ItemRole, ModelIndex } from '../../core/models/model-index.js';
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
    for (const row of this.storedRows) row.splice(count).forEach(release);
    this.layoutChanged.emit();
  }

  setLabels(orientation: 'Horizontal' | 'Vertical', labels: UiText[]): void {
    this.labels[orientation] = labels;
    this.headerDataChanged.emit({ orientation, first: 0, last: labels.length - 1 });
  }

  itemAt({ row, column }: ModelIndex): Item | null {
    return (this.storedRows[row] as Row<Item> | undefined)?.[column] ?? null;
  }

  indexOf(item: WidgetItem | null): ModelIndex {
    for (let i = 0; item?.owner === this && i < this.rowCount; i++) {
      const row = (this.#lastRow + i) % this.rowCount;
      const column = this.storedRows[row].indexOf(item as Item);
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
    this.storedRows[index.row][index.column] = item ? this.adopt(item) : undefined;
    release(before);
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
  }

  announce(item: WidgetItem): void {
    const index = this.indexOf(item);
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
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
    for (const cells of this.storedRows.slice(row, row + count)) cells.forEach(release);
    return super.removeRows(row, count);
  }

  /** Empties every cell, and keeps the rows. */
  clearItems(): void {
    for (const row of this.storedRows) row.splice(0).forEach(release);
    this.endResetModel();
  }

  protected emptyRow(): Row<Item> {
    return [];
  }
}

function release(item: WidgetItem | null | undefined): void {
  if (item) item.owner = null;
}
