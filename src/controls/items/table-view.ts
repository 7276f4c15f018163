import { connectPrivate } from '../../core/connect-private.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import type { ModelIndex, SortOrder } from '../../core/models/model-index.js';
import { signOf } from '../../core/models/sorting.js';
import { isRightToLeft } from '../../widget/dom.js';
import type { WidgetKeyEvent, WidgetMouseEvent } from '../../widget/events.js';
import { cellAfterKey } from '../../widget/grid-keys.js';
import { px } from '../../widget/inline-styles.js';
import { paintNow } from '../../widget/paint-queue.js';
import { setAttribute } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { AbstractItemView } from './abstract-item-view.js';
import { HeaderView } from './header-view.js';
import { gestureOf, selectsMany } from './selection-commands.js';
import { TableFrame } from './table-frame.js';
import styles from './table-view.css?inline';

/** Qt's `QTableView`: a model's rows and columns under their headings, as an ARIA grid. */
export class TableView extends AbstractItemView {
  static override className = 'TableView';
  static override styles = styles;

  readonly horizontalHeader: HeaderView = new HeaderView(this);
  readonly verticalHeader: HeaderView = new HeaderView(this);
  readonly #frame = new TableFrame(
    this.rowWindow.sheet,
    this.horizontalHeader,
    this.verticalHeader,
  );
  #isSortingEnabled = false;
  /** The column whose edge is being dragged, with its width and the pointer's place at the press. */
  #resizing: { column: number; width: number; x: number } | null = null;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSelectionMode('ExtendedSelection');
    this.setEditTriggers(['DoubleClicked', 'EditKeyPressed', 'AnyKeyPressed']);
    this.setShowGrid(true);
    for (const header of [this.horizontalHeader, this.verticalHeader]) {
      connectPrivate(header, 'changed', this, () => this.update());
    }
    this.rowWindow.sheet.onclick = (native) => this.#clickHeading(native);
  }

  override setModel(model: AbstractTableModel | null): void {
    super.setModel(model);
    this.setSortingEnabled(this.#isSortingEnabled);
  }

  get isSortingEnabled(): boolean {
    return this.#isSortingEnabled;
  }

  /** Lets the headings sort. As in Qt, it sorts at once, and at first by column 0, descending. */
  setSortingEnabled(enable: boolean): void {
    this.#isSortingEnabled = enable;
    const { section, order } = this.horizontalHeader.sorting;
    if (enable) this.sortByColumn(section, order);
    this.update();
  }

  /** Asks the model to sort. With the column -1, a proxy goes back to its source's order. */
  sortByColumn(column: number, order: SortOrder = 'AscendingOrder'): void {
    signOf(order);
    this.horizontalHeader.sorting = { section: column, order };
    this.model?.sort(column, order);
    this.update();
  }

  setShowGrid(show: boolean): void {
    this.rowWindow.sheet.classList.toggle('sk--ruled', show);
  }

  columnWidth(column: number): number {
    return this.horizontalHeader.sectionSize(column);
  }

  setColumnWidth(column: number, width: number): void {
    this.horizontalHeader.resizeSection(column, width);
  }

  /** Fits each column to its heading and to the rows in sight, once the view shows. */
  resizeColumnsToContents(): void {
    for (let column = 0; column < this.shownColumns; column++) this.#frame.toFit.add(column);
    this.update();
    paintNow();
  }

  selectRow(row: number): void {
    this.choose({ row, column: 0 }, { by: 'program' }, 'row');
  }

  // Input

  /** @internal */
  protected moveCursor(event: WidgetKeyEvent, from: ModelIndex): ModelIndex | null {
    const options = { pageRows: this.rowsInPage, isRightToLeft: isRightToLeft(this) };
    return this.model && cellAfterKey(event, from, this.model, options);
  }

  #clickHeading(native: MouseEvent): void {
    const target = native.target as HTMLElement;
    const heading = target.closest<HTMLElement>('.sk--heading[data-section]');
    if (!heading || !this.isEnabled || target.matches('.sk--grip')) return;
    const section = Number(heading.dataset.section);
    const isRow = heading.matches('.sk--side');
    const { sorting } = this.horizontalHeader;
    if (isRow) {
      this.choose({ row: section, column: 0 }, gestureOf('click', native), 'row');
    } else if (this.#isSortingEnabled) {
      const reverses = section === sorting.section && sorting.order === 'AscendingOrder';
      this.sortByColumn(section, reverses ? 'DescendingOrder' : 'AscendingOrder');
    } else if (selectsMany(this.selectionMode) && this.selectionBehavior === 'SelectItems') {
      this.choose({ row: 0, column: section }, gestureOf('click', native), 'column');
    }
    (isRow ? this.verticalHeader : this.horizontalHeader).sectionClicked.emit(section);
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    const target = event.native.composedPath()[0] as HTMLElement;
    const heading = event.button === 'left' && target.matches('.sk--grip') && target.parentElement;
    this.#resizing = heading
      ? {
          column: Number(heading.dataset.section),
          width: heading.offsetWidth,
          x: event.native.clientX,
        }
      : null;
    super.mousePressEvent(event);
    if (heading) event.accept();
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (!event.isButtonDown) this.#resizing = null;
    if (this.#resizing) {
      const { column, width, x } = this.#resizing;
      this.setColumnWidth(
        column,
        width + (event.native.clientX - x) * (isRightToLeft(this) ? -1 : 1),
      );
    } else super.mouseMoveEvent(event);
  }

  // Painting

  /** @internal */
  protected get shownColumns(): number {
    return this.model?.columnCount ?? 0;
  }

  /** @internal */
  protected get headerRows(): number {
    return this.horizontalHeader.isHidden ? 0 : 1;
  }

  protected override paintEvent(): void {
    this.rowWindow.sheet.style.lineHeight = px(this.verticalHeader.chosenDefaultSize ?? NaN);
    this.rowWindow.sheet.classList.toggle('sk--by-rows', this.selectionBehavior === 'SelectRows');
    super.paintEvent();
  }

  /** @internal */
  protected paintRow(element: HTMLElement, row: number, cells: HTMLElement[]): void {
    setAttribute(element, 'role', 'row');
    setAttribute(element, 'aria-rowindex', String(row + 1 + this.headerRows));
    const isSelected = cells.every((cell) => cell.ariaSelected === 'true');
    setAttribute(element, 'aria-selected', String(isSelected));
    this.#frame.paintRowHeading(element, row, this.model);
    for (const [column, cell] of cells.entries()) {
      setAttribute(cell, 'role', 'gridcell');
      setAttribute(cell, 'aria-colindex', String(column + (this.verticalHeader.isHidden ? 1 : 2)));
    }
  }

  /** @internal */
  protected paintFrame(isStale: boolean, revealed: HTMLElement | undefined): void {
    if (isStale) {
      this.role = 'grid';
      this.ariaRowCount = String((this.model?.rowCount ?? 0) + this.headerRows);
      this.ariaColCount = String(this.shownColumns + Number(!this.verticalHeader.isHidden));
      this.#frame.paintColumnHeadings(this.model, this.#isSortingEnabled && this.isEnabled);
    }
    this.#frame.paintWidths(this.shownColumns, isStale);
    if (revealed) this.#revealColumn(revealed);
  }

  /** Not `scrollIntoView()`, which would scroll the page too. */
  #revealColumn({ offsetLeft, offsetWidth, parentElement }: HTMLElement): void {
    const sign = isRightToLeft(this) ? -1 : 1;
    const start =
      sign > 0 ? offsetLeft : (parentElement?.offsetWidth ?? 0) - offsetLeft - offsetWidth;
    const least = start + offsetWidth - this.clientWidth;
    this.scrollLeft =
      sign * Math.min(start - this.#frame.sideWidth, Math.max(sign * this.scrollLeft, least));
  }
}
