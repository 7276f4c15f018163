import { connectPrivate } from '../../core/connect-private.js';
import { isBelow, type ModelIndex, type SortOrder } from '../../core/models/model-index.js';
import { checkList } from '../../core/models/string-list-model.js';
import { Signal } from '../../core/signal.js';
import type { UiText } from '../../core/text.js';
import type { Icon } from '../../widget/actions/icon.js';
import type { Widget } from '../../widget/widget.js';
import { ItemModel } from './item-model.js';
import { connectItemSignals, refuseModel } from './item-signals.js';
import { TableView } from './table-view.js';
import { WidgetItem } from './widget-item.js';

/** Qt's `QTableWidgetItem`. It is editable unless its flags say otherwise. */
export class TableWidgetItem extends WidgetItem {
  constructor(text?: UiText);
  constructor(icon: Icon, text: UiText);
  constructor(...parts: (Icon | UiText | undefined)[]) {
    super(parts, true);
  }

  /** -1 while it is in no table. */
  get row(): number {
    return this.owner?.indexOf(this).row ?? -1;
  }

  get column(): number {
    return this.owner?.indexOf(this).column ?? -1;
  }
}

/** Qt's `QTableWidget`: a `TableView` that keeps its items itself. */
export class TableWidget extends TableView {
  static override className = 'TableWidget';

  readonly itemClicked = new Signal<TableWidgetItem>(this);
  readonly itemDoubleClicked = new Signal<TableWidgetItem>(this);
  readonly itemActivated = new Signal<TableWidgetItem>(this);
  readonly itemChanged = new Signal<TableWidgetItem>(this);
  readonly itemSelectionChanged = new Signal(this);
  readonly currentItemChanged = new Signal<{
    current: TableWidgetItem | null;
    previous: TableWidgetItem | null;
  }>(this);
  readonly cellClicked = new Signal<ModelIndex>(this);
  readonly cellDoubleClicked = new Signal<ModelIndex>(this);
  /** Emitted for a change by the user or by the program, after `itemChanged`. */
  readonly cellChanged = new Signal<ModelIndex>(this);
  readonly #items: ItemModel<TableWidgetItem> = new ItemModel(() => new TableWidgetItem(), this);

  constructor(parent?: Widget | null);
  constructor(rows: number, columns: number, parent?: Widget | null);
  constructor(first: number | Widget | null = null, columns = 0, parent: Widget | null = null) {
    super(typeof first === 'number' ? parent : first);
    super.setModel(this.#items);
    this.setRowCount(typeof first === 'number' ? first : 0);
    this.setColumnCount(columns);
    connectItemSignals(this, this.#items);
    connectPrivate(this as TableWidget, 'clicked', this as TableWidget, 'cellClicked');
    connectPrivate(this as TableWidget, 'doubleClicked', this as TableWidget, 'cellDoubleClicked');
    connectPrivate(this.#items, 'dataChanged', this, ({ topLeft }) => {
      this.cellChanged.emit(topLeft);
      const { section, order } = this.horizontalHeader.sorting;
      if (this.isSortingEnabled && topLeft.column === section)
        this.#items.keepSorted(section, order);
    });
  }

  override setModel(): void {
    refuseModel('TableWidget', 'TableView');
  }

  get rowCount(): number {
    return this.#items.rowCount;
  }

  /** Adds or drops rows at the end. */
  setRowCount(rows: number): void {
    const extra = checkCount(rows) - this.rowCount;
    if (extra > 0) this.#items.insertRows(this.rowCount, extra);
    else this.#items.removeRows(rows, -extra);
  }

  get columnCount(): number {
    return this.#items.columnCount;
  }

  setColumnCount(columns: number): void {
    this.#items.setColumnCount(checkCount(columns));
  }

  insertRow(row: number): void {
    this.#items.insertRow(row);
  }

  removeRow(row: number): void {
    this.#items.removeRow(row);
  }

  item(row: number, column: number): TableWidgetItem | null {
    return this.#items.itemAt({ row, column });
  }

  /** As in Qt, the row moves at once if sorting is on, so fill the table first. */
  setItem(row: number, column: number, item: TableWidgetItem): void {
    this.#items.setItem({ row, column }, item);
  }

  takeItem(row: number, column: number): TableWidgetItem | null {
    const item = this.item(row, column);
    this.#items.setItem({ row, column }, null);
    return item;
  }

  setHorizontalHeaderLabels(labels: readonly UiText[]): void {
    this.#setLabels('Horizontal', labels);
  }

  setVerticalHeaderLabels(labels: readonly UiText[]): void {
    this.#setLabels('Vertical', labels);
  }

  /** Removes the items, and keeps the size and the headings. */
  clearContents(): void {
    this.#items.clearItems();
  }

  /** Removes the headings too. */
  clear(): void {
    this.#items.labels = { Horizontal: [], Vertical: [] };
    this.clearContents();
  }

  sortItems(column: number, order: SortOrder = 'AscendingOrder'): void {
    this.sortByColumn(column, order);
  }

  /** -1 while no cell is current. */
  get currentRow(): number {
    return this.currentIndex.row;
  }

  get currentColumn(): number {
    return this.currentIndex.column;
  }

  setCurrentCell(row: number, column: number): void {
    this.setCurrentIndex({ row, column });
  }

  get currentItem(): TableWidgetItem | null {
    return this.#items.itemAt(this.currentIndex);
  }

  get selectedItems(): TableWidgetItem[] {
    return this.selectedIndexes.flatMap((index) => this.#items.itemAt(index) ?? []);
  }

  #setLabels(orientation: 'Horizontal' | 'Vertical', labels: readonly UiText[]): void {
    this.#items.setLabels(orientation, [...checkList(labels)]);
  }
}

function checkCount(count: number): number {
  if (isBelow(count, Infinity)) return count;
  throw new RangeError(`A table cannot have ${count} rows or columns. Give a whole number from 0.`);
}
