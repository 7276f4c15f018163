import { connectPrivate } from '../../core/connect-private.js';
import { connect, disconnect } from '../../core/connect.js';
import { checkModel, type AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { followRows } from '../../core/models/follow-rows.js';
import { ItemSelectionModel } from '../../core/models/item-selection-model.js';
import { NO_INDEX, type ModelIndex, type RowMap } from '../../core/models/model-index.js';
import { htmlNode, uniqueId } from '../../widget/dom.js';
import type { Size } from '../../widget/size-policy.js';
import { setAttribute } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import styles from './item-view.css?inline';
import { RowScroller } from './row-scroller.js';
import { StyledItemDelegate } from './styled-item-delegate.js';

/** Rows built beyond each edge, because a browser scrolls before it tells the page. */
const SPARE_ROWS = 3;

/**
 * The part of an item view that shows a model. All rows have one height, so it can tell which are in
 * sight, and builds only those and the current one.
 */
export abstract class ItemViewport extends Widget {
  static override className = 'ItemViewport';
  static override styles = styles;

  /** The same object for as long as the view lives, whatever the model. */
  readonly selectionModel: ItemSelectionModel = new ItemSelectionModel(this);
  /**
   * As tall as all the rows together. Its line height is that of one.
   * @internal
   */
  protected readonly sheet = htmlNode('div', { class: 'sk--sheet', id: uniqueId() });
  /**
   * The current cell while an editor is in it.
   * @internal
   */
  protected editedCell: HTMLElement | null = null;
  readonly #scroller = new RowScroller(this, this.sheet);
  readonly #indexes = new WeakMap<EventTarget, ModelIndex>();
  #rows = new Map<number, HTMLElement>();
  #model: AbstractTableModel | null = null;
  #delegate = new StyledItemDelegate();
  /** Whether the cells that are built have to be filled again. */
  #isStale = true;
  #toReveal: ModelIndex | null = null;
  #hasSize = false;
  #sizeObserver: ResizeObserver | undefined;
  #rowHeight = 1;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Expanding', 'Expanding');
    this.setFocusPolicy('StrongFocus');
    const repaint = (): void => super.update();
    connectPrivate(this.selectionModel, 'selectionChanged', this, repaint);
    connectPrivate(this.selectionModel, 'currentChanged', this, repaint);
    this.addEventListener('scroll', repaint);
    this.addEventListener('scrollend', () => {
      this.#scroller.settle();
      repaint();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizeObserver?.disconnect();
    // Not `resizeEvent()`: that follows the content box, which painting changes by a scroll bar.
    this.#sizeObserver = new (this.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      this.#hasSize = this.clientHeight > 0;
      this.update();
    });
    this.#sizeObserver.observe(this, { box: 'border-box' });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (!this.isConnected) this.#sizeObserver?.disconnect();
  }

  get model(): AbstractTableModel | null {
    return this.#model;
  }

  /** The view does not own the model, so several can share one. */
  setModel(model: AbstractTableModel | null): void {
    checkModel(model);
    if (model === this.#model) return;
    if (this.#model) disconnect(this.#model, null, this);
    this.#model = model;
    if (model) {
      const update = (): void => this.update();
      followRows(model, this, (newRowOf) => this.#follow(newRowOf));
      for (const signal of ['dataChanged', 'headerDataChanged', 'modelReset'] as const) {
        connect(model, signal, this, update);
      }
      connectPrivate(model, 'destroyed', this, () => this.setModel(null));
    }
    // After the view, so that the cell which it then asks to reveal is not moved a second time.
    this.selectionModel.setModel(model);
    this.update();
  }

  get currentIndex(): ModelIndex {
    return this.selectionModel.currentIndex;
  }

  get itemDelegate(): StyledItemDelegate {
    return this.#delegate;
  }

  setItemDelegate(delegate: StyledItemDelegate): void {
    this.#delegate = delegate;
    this.update();
  }

  setAlternatingRowColors(enable: boolean): void {
    this.sheet.classList.toggle('sk--alternating', enable);
  }

  /** Qt's `scrollTo()`: scrolls as little as brings the cell into sight, once the view shows. */
  scrollToIndex(index: ModelIndex): void {
    if (index.row >= 0) this.#toReveal = index;
    super.update();
  }

  scrollToTop(): void {
    this.scrollToIndex({ row: 0, column: -1 });
  }

  scrollToBottom(): void {
    this.scrollToIndex({ row: Infinity, column: -1 });
  }

  override sizeHint(): Size {
    return { width: 256, height: 192 };
  }

  /** Reads the cells in sight from the model again. */
  override update(): void {
    // Under a disabled parent, `Widget`'s constructor calls this before the field exists.
    if (#isStale in this) this.#isStale = true;
    super.update();
  }

  /**
   * How many columns the view shows.
   * @internal
   */
  protected abstract get shownColumns(): number;

  /**
   * How many rows of headings cover the top of the view.
   * @internal
   */
  protected abstract get headerRows(): number;

  /**
   * Gives a row and its cells their roles, and adds what is no cell.
   * @internal
   */
  protected abstract paintRow(element: HTMLElement, row: number, cells: HTMLElement[]): void;

  /**
   * The last step of painting, when the rows are in place.
   * @internal
   */
  protected abstract paintFrame(isStale: boolean, revealed: HTMLElement | undefined): void;

  /** @internal */
  protected get rowsInPage(): number {
    return Math.max(1, Math.floor(this.clientHeight / this.#rowHeight) - this.headerRows);
  }

  /** @internal */
  protected cellAt({ row, column }: ModelIndex): HTMLElement | undefined {
    const element = this.#rows.get(row);
    return element && cellsOf(element)[column];
  }

  /**
   * The cell in which a browser's event happened.
   * @internal
   */
  protected indexOfEvent(native: Event): ModelIndex {
    const cell = native.composedPath().find((node) => this.#indexes.has(node));
    const index = cell && this.#indexes.get(cell);
    return (index && this.#model?.index(index.row, index.column)) ?? NO_INDEX;
  }

  protected override paintEvent(): void {
    if (!this.contains(this.sheet)) this.append(this.sheet);
    const isStale = this.#isStale;
    this.#isStale = false;
    this.#rowHeight = parseFloat(getComputedStyle(this.sheet).lineHeight) || 1;
    const rowCount = this.#model?.rowCount ?? 0;
    const hasScrolled = this.#scroller.sync((rowCount + this.headerRows) * this.#rowHeight);
    const toReveal = this.#toReveal && {
      ...this.#toReveal,
      row: Math.min(this.#toReveal.row, rowCount - 1),
    };
    // Before the view has its real size, the cell may have to be revealed once more.
    if (this.#hasSize || hasScrolled) this.#toReveal = null;
    if (toReveal) this.#reveal(toReveal.row);
    this.#paintRows(this.#wantedRows(rowCount), isStale);
    setAttribute(this, 'aria-activedescendant', this.cellAt(this.currentIndex)?.id ?? '');
    this.paintFrame(isStale, toReveal ? this.cellAt(toReveal) : undefined);
  }

  #follow(newRowOf: RowMap): void {
    const cell = this.#toReveal;
    // The top and the bottom have no column, and stay where they are.
    if (cell && cell.column >= 0) {
      this.#toReveal = null;
      this.scrollToIndex({ ...cell, row: newRowOf(cell.row) });
    }
    this.update();
  }

  #reveal(row: number): void {
    const top = row * this.#rowHeight;
    const least = Math.ceil(top + (1 + this.headerRows) * this.#rowHeight - this.clientHeight);
    const { offset } = this.#scroller;
    if (offset > top || offset < least)
      this.#scroller.scrollTo(Math.min(top, Math.max(offset, least)));
  }

  #wantedRows(rowCount: number): number[] {
    const first = Math.floor(this.#scroller.offset / this.#rowHeight);
    const end = Math.min(rowCount, first + this.rowsInPage + 2 + SPARE_ROWS);
    // A screen reader's place and an open editor are in the current row.
    const rows = new Set([this.currentIndex.row]);
    for (let row = first - SPARE_ROWS; row < end; row++) rows.add(row);
    return [...rows].filter((row) => row >= 0 && row < rowCount).sort((a, b) => a - b);
  }

  #paintRows(wanted: number[], isStale: boolean): void {
    const edited = this.editedCell?.parentElement;
    const { row: currentRow } = this.currentIndex;
    // Moving the editor to another element would take the focus from it, so its row is renumbered.
    const hasMoved = edited && this.#rows.get(currentRow) !== edited;
    const usable = hasMoved ? new Map([[currentRow, edited]]) : this.#rows;
    const before = [...this.#rows.values()];
    this.#rows = new Map(
      wanted.map((row) => [row, usable.get(row) ?? htmlNode('div', { class: 'sk--row' })]),
    );
    const kept = new Set(this.#rows.values());
    for (const element of before) if (!kept.has(element)) element.remove();

    let next: HTMLElement | null = null;
    for (const [row, element] of [...this.#rows].reverse()) {
      const isNew = !element.parentNode;
      if (isNew) this.sheet.insertBefore(element, next);
      element.style.top = `${(row + this.headerRows) * this.#rowHeight - this.#scroller.skipped}px`;
      element.classList.toggle('sk--odd', row % 2 === 1);
      this.#paintCells(element, row, isNew || isStale);
      next = element;
    }
  }

  #paintCells(element: HTMLElement, row: number, mustFill: boolean): void {
    const cells = cellsOf(element);
    for (const spare of cells.splice(this.shownColumns)) spare.remove();
    while (cells.length < this.shownColumns) {
      cells.push(element.appendChild(htmlNode('div', { class: 'sk--item' })));
    }
    const current = this.currentIndex;
    for (const [column, cell] of cells.entries()) {
      const index = { row, column };
      if (mustFill && this.#model) {
        this.#indexes.set(cell, index);
        cell.id = `${this.sheet.id}-${row}-${column}`;
        const isEnabled = this.#model.flags(index).includes('ItemIsEnabled');
        setAttribute(cell, 'aria-disabled', isEnabled ? '' : 'true');
        if (cell !== this.editedCell) this.#delegate.paint(cell, index, this.#model);
      }
      setAttribute(cell, 'aria-selected', String(this.selectionModel.isSelected(index)));
      cell.toggleAttribute('data-current', row === current.row && column === current.column);
    }
    this.paintRow(element, row, cells);
  }
}

/** By what they are not, so that a delegate may give a cell any class. */
const cellsOf = (row: HTMLElement): HTMLElement[] => [
  ...row.querySelectorAll<HTMLElement>(':scope > :not(.sk--heading)'),
];
