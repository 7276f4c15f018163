import { NO_INDEX, type ModelIndex } from '../../core/models/model-index.js';
import { htmlNode, uniqueId } from '../../widget/dom.js';
import { RowScroller } from './row-scroller.js';

/** Rows built beyond each edge, because a browser scrolls before it tells the page. */
const SPARE_ROWS = 3;

/** What a view wants shown. The window knows no model, so a row is whatever the view says it is. */
export interface RowPlan {
  readonly rowCount: number;
  readonly columnCount: number;
  /** How many rows of headings cover the top of the view. */
  readonly headerRows: number;
  /** A screen reader's place, which is built even when it is out of sight. */
  readonly currentRow: number;
  /** The cell that holds an editor, and the row that it stands for now. */
  readonly edited: { readonly cell: HTMLElement; readonly row: number } | null;
  /** The row to bring into sight, or -1. */
  readonly rowToReveal: number;
  readonly paintRow: (
    element: HTMLElement,
    row: number,
    cells: HTMLElement[],
    isNew: boolean,
  ) => void;
}

/** The rows of a view that are in sight. All have one height, so it can tell which those are. */
export class RowWindow {
  /** As tall as all the rows together. Its line height is that of one. */
  readonly sheet = htmlNode('div', { class: 'sk--sheet', id: uniqueId() });
  readonly #view: HTMLElement;
  readonly #scroller: RowScroller;
  #rows = new Map<number, HTMLElement>();
  #rowHeight = 1;
  #hasSize = false;
  #sizeObserver: ResizeObserver | undefined;

  /** `repaint` is called when other rows may have come into sight. */
  constructor(view: HTMLElement, repaint: () => void) {
    this.#view = view;
    this.#scroller = new RowScroller(view, this.sheet);
    view.addEventListener('scroll', repaint);
    view.addEventListener('scrollend', () => {
      this.#scroller.settle();
      repaint();
    });
  }

  /** Call it as the view enters or leaves the page. */
  watchSize(resized: () => void): void {
    const view = this.#view;
    this.#sizeObserver?.disconnect();
    if (!view.isConnected) return;
    this.#sizeObserver = new (view.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      this.#hasSize = view.clientHeight > 0;
      resized();
    });
    // Not the content box, as for `resizeEvent()`: painting changes that by a scroll bar.
    this.#sizeObserver.observe(view, { box: 'border-box' });
  }

  /** How many whole rows fit, those of the headings included. */
  get rowsInSight(): number {
    return Math.floor(this.#view.clientHeight / this.#rowHeight);
  }

  cellAt({ row, column }: ModelIndex): HTMLElement | undefined {
    const element = this.#rows.get(row);
    return element && cellsOf(element)[column];
  }

  /** The cell in which a browser's event happened. */
  indexOf(native: Event): ModelIndex {
    const path = native.composedPath();
    for (const [row, element] of this.#rows) {
      if (!path.includes(element)) continue;
      const column = cellsOf(element).findIndex((cell) => path.includes(cell));
      if (column >= 0) return { row, column };
    }
    return NO_INDEX;
  }

  /** Returns false if the view has no real size yet, so that the row must be revealed once more. */
  paint(plan: RowPlan): boolean {
    if (!this.#view.contains(this.sheet)) this.#view.append(this.sheet);
    this.#rowHeight = parseFloat(getComputedStyle(this.sheet).lineHeight) || 1;
    const hasScrolled = this.#scroller.sync((plan.rowCount + plan.headerRows) * this.#rowHeight);
    if (plan.rowToReveal >= 0) this.#reveal(plan);
    this.#keepRows(plan);

    let next: HTMLElement | null = null;
    for (const [row, element] of [...this.#rows].reverse()) {
      const isNew = !element.parentNode;
      if (isNew) this.sheet.insertBefore(element, next);
      element.style.top = `${(row + plan.headerRows) * this.#rowHeight - this.#scroller.skipped}px`;
      element.classList.toggle('sk--odd', row % 2 === 1);
      plan.paintRow(element, row, withCells(element, plan.columnCount), isNew);
      next = element;
    }
    return this.#hasSize || hasScrolled;
  }

  #reveal({ rowToReveal, headerRows }: RowPlan): void {
    const top = rowToReveal * this.#rowHeight;
    const least = Math.ceil(top + (1 + headerRows) * this.#rowHeight - this.#view.clientHeight);
    const { offset } = this.#scroller;
    if (offset > top || offset < least) {
      this.#scroller.scrollTo(Math.min(top, Math.max(offset, least)));
    }
  }

  #wantedRows({ rowCount, currentRow, edited }: RowPlan): number[] {
    const first = Math.floor(this.#scroller.offset / this.#rowHeight);
    const end = first + Math.max(1, this.rowsInSight) + 1 + SPARE_ROWS;
    const rows = new Set([currentRow, edited?.row ?? -1]);
    for (let row = first - SPARE_ROWS; row < end; row++) rows.add(row);
    return [...rows].filter((row) => row >= 0 && row < rowCount).sort((a, b) => a - b);
  }

  /** Finds or makes an element for each wanted row, and removes the others. */
  #keepRows(plan: RowPlan): void {
    const before = this.#rows;
    const { row: editedRow = -1, cell } = plan.edited ?? {};
    const edited = cell?.parentElement;
    // Moving the editor to another element would take the focus from it, so its row is renumbered.
    const usable =
      edited && before.get(editedRow) !== edited ? new Map([[editedRow, edited]]) : before;
    this.#rows = new Map(
      this.#wantedRows(plan).map((row) => [
        row,
        usable.get(row) ?? htmlNode('div', { class: 'sk--row' }),
      ]),
    );
    const kept = new Set(this.#rows.values());
    for (const element of before.values()) if (!kept.has(element)) element.remove();
  }
}

/** By what they are not, so that a delegate may give a cell any class. */
const cellsOf = (row: HTMLElement): HTMLElement[] => [
  ...row.querySelectorAll<HTMLElement>(':scope > :not(.sk--heading)'),
];

/** Gives a row this many cells, and returns them. */
function withCells(row: HTMLElement, count: number): HTMLElement[] {
  const cells = cellsOf(row);
  for (const spare of cells.splice(count)) spare.remove();
  while (cells.length < count) cells.push(row.appendChild(htmlNode('div', { class: 'sk--item' })));
  return cells;
}
