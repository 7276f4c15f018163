import { connectPrivate } from '../../core/connect-private.js';
import type { SortOrder } from '../../core/models/model-index.js';
import { checkList } from '../../core/models/string-list-model.js';
import { Signal } from '../../core/signal.js';
import type { UiText } from '../../core/text.js';
import type { Icon } from '../../widget/actions/icon.js';
import type { Widget } from '../../widget/widget.js';
import { ItemModel } from './item-model.js';
import { connectItemSignals, refuseModel } from './item-signals.js';
import { ListView } from './list-view.js';
import { WidgetItem } from './widget-item.js';

/** Qt's `QListWidgetItem`. It is not editable until its flags say so. */
export class ListWidgetItem extends WidgetItem {
  /** With a list, it is added at the end of it. */
  constructor(list?: ListWidget | null);
  constructor(text: UiText, list?: ListWidget | null);
  constructor(icon: Icon, text: UiText, list?: ListWidget | null);
  constructor(...parts: (Icon | UiText | ListWidget | null | undefined)[]) {
    super(
      parts.filter((part) => !(part instanceof ListWidget)),
      false,
    );
    parts.find((part) => part instanceof ListWidget)?.addItem(this);
  }
}

/** Qt's `QListWidget`: a `ListView` that keeps its items itself. */
export class ListWidget extends ListView {
  static override className = 'ListWidget';

  readonly itemClicked = new Signal<ListWidgetItem>(this);
  readonly itemDoubleClicked = new Signal<ListWidgetItem>(this);
  readonly itemActivated = new Signal<ListWidgetItem>(this);
  readonly itemChanged = new Signal<ListWidgetItem>(this);
  readonly itemSelectionChanged = new Signal(this);
  readonly currentItemChanged = new Signal<{
    current: ListWidgetItem | null;
    previous: ListWidgetItem | null;
  }>(this);
  readonly currentTextChanged = new Signal<string>(this);
  /** Another item is current. It is not emitted when the same item gets another row. */
  readonly currentRowChanged = new Signal<number>(this);
  readonly #items: ItemModel<ListWidgetItem> = new ItemModel(() => new ListWidgetItem(), this);

  constructor(parent: Widget | null = null) {
    super(parent);
    super.setModel(this.#items);
    connectItemSignals(this, this.#items);
    connectPrivate(this.selectionModel, 'currentChanged', this, () => {
      this.currentTextChanged.emit(this.currentItem?.text ?? '');
      this.currentRowChanged.emit(this.currentRow);
    });
  }

  override setModel(): void {
    refuseModel('ListWidget', 'ListView');
  }

  get count(): number {
    return this.#items.rowCount;
  }

  item(row: number): ListWidgetItem | null {
    return this.#items.itemAt({ row, column: 0 });
  }

  /** -1 for an item that is not in this list. */
  row(item: ListWidgetItem | null): number {
    return this.#items.indexOf(item).row;
  }

  addItem(item: UiText | ListWidgetItem): void {
    this.insertItems(this.count, [item]);
  }

  addItems(items: readonly (UiText | ListWidgetItem)[]): void {
    this.insertItems(this.count, items);
  }

  /** A row out of range stands for the nearer end. */
  insertItem(row: number, item: UiText | ListWidgetItem): void {
    this.insertItems(row, [item]);
  }

  insertItems(row: number, items: readonly (UiText | ListWidgetItem)[]): void {
    const rows = checkList(items).map((item) => [
      this.#items.adopt(item instanceof ListWidgetItem ? item : new ListWidgetItem(item)),
    ]);
    this.#items.storeRows(Math.max(0, Math.min(row, this.count)), rows);
  }

  /** Removes the item and returns it, or `null` if there is no such row. */
  takeItem(row: number): ListWidgetItem | null {
    const item = this.item(row);
    this.#items.removeRow(row);
    return item;
  }

  clear(): void {
    this.#items.removeRows(0, this.count);
  }

  sortItems(order: SortOrder = 'AscendingOrder'): void {
    this.#items.sort(0, order);
  }

  /** -1 while no item is current. */
  get currentRow(): number {
    return this.currentIndex.row;
  }

  /** A row out of range leaves no item current. */
  setCurrentRow(row: number): void {
    const index = { row, column: 0 };
    // As in Qt, it does not toggle the item, as a click would.
    if (this.selectionMode === 'MultiSelection')
      this.selectionModel.setCurrentIndex(index, 'SelectCurrent');
    else this.setCurrentIndex(index);
  }

  get currentItem(): ListWidgetItem | null {
    return this.item(this.currentRow);
  }

  setCurrentItem(item: ListWidgetItem | null): void {
    this.setCurrentRow(this.row(item));
  }

  get selectedItems(): ListWidgetItem[] {
    return this.selectedIndexes.flatMap(({ row }) => this.item(row) ?? []);
  }
}
