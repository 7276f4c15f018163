import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { htmlNode } from '../../widget/dom.js';
import { setAttribute } from '../../widget/text.js';
import type { HeaderView } from './header-view.js';
import { plainText } from './value-text.js';

/** The number of the column of row headings. */
const HEADINGS = -1;

/** Paints what a table has around its cells: the headings, and the widths of the columns. */
export class TableFrame {
  /** Columns to fit to their contents once, at the next paint that can measure them. */
  readonly toFit = new Set<number>();
  readonly #head = htmlNode('div', { class: 'sk--row sk--head', role: 'row', 'aria-rowindex': 1 });
  readonly #corner = htmlNode('div', { class: 'sk--heading sk--side', 'aria-hidden': 'true' });
  readonly #headings: HTMLElement[] = [];

  constructor(
    private readonly sheet: HTMLElement,
    private readonly columns: HeaderView,
    private readonly rows: HeaderView,
  ) {
    this.#head.append(this.#corner);
  }

  /** How much of the table's start the row headings cover. */
  get sideWidth(): number {
    return this.rows.isHidden ? 0 : this.columns.sectionSize(HEADINGS);
  }

  paintRowHeading(element: HTMLElement, row: number, model: AbstractTableModel | null): void {
    let heading = element.querySelector<HTMLElement>(':scope > .sk--side');
    if (!heading) {
      heading = htmlNode('div', {
        class: 'sk--heading sk--side',
        role: 'rowheader',
        'aria-colindex': 1,
      });
      element.prepend(heading);
    }
    heading.hidden = this.rows.isHidden;
    paintLabel(heading, row, model?.headerData(row, 'Vertical', 'Display'));
  }

  paintColumnHeadings(model: AbstractTableModel | null, isSortable: boolean): void {
    const count = model?.columnCount ?? 0;
    if (!this.#head.parentNode) this.sheet.prepend(this.#head);
    this.#head.hidden = this.columns.isHidden || count === 0;
    this.#corner.hidden = this.rows.isHidden;
    for (const spare of this.#headings.splice(count)) spare.remove();
    const { section, order } = this.columns.sorting;
    for (let column = 0; column < count; column++) {
      const heading = (this.#headings[column] ??= this.#head.appendChild(
        htmlNode('div', { class: 'sk--heading', role: 'columnheader' }),
      ));
      // A button, so that the keyboard can sort too.
      const tag = isSortable ? 'button' : 'span';
      if (heading.firstElementChild?.localName !== tag) {
        const label = htmlNode(tag, isSortable ? { type: 'button' } : {});
        heading.replaceChildren(label, htmlNode('div', { class: 'sk--grip' }));
      }
      const [label, grip] = heading.children as unknown as HTMLElement[];
      heading.dataset.section = String(column);
      heading.ariaColIndex = String(column + (this.rows.isHidden ? 1 : 2));
      const direction = order === 'AscendingOrder' ? 'ascending' : 'descending';
      heading.ariaSort = isSortable && column === section ? direction : null;
      const alignment = model?.headerData(column, 'Horizontal', 'TextAlignment');
      heading.style.textAlign =
        (alignment as { horizontal?: string } | undefined)?.horizontal ?? '';
      paintLabel(label, column, model?.headerData(column, 'Horizontal', 'Display'));
      grip.hidden = this.columns.sectionResizeMode(column) !== 'Interactive';
    }
  }

  /** While only scrolling, a fitted column may grow but does not shrink, so that it keeps still. */
  paintWidths(count: number, isStale: boolean): void {
    const { columns, sheet } = this;
    const shown = Array.from({ length: count }, (_, column) => column);
    if (!this.rows.isHidden) shown.unshift(HEADINGS);
    const fitted = shown.filter(
      (column) =>
        column === HEADINGS ||
        this.toFit.has(column) ||
        columns.sectionResizeMode(column) === 'ResizeToContents',
    );
    const setTracks = (measured: number[]): void => {
      const tracks = shown.map((column) => {
        if (measured.includes(column)) return 'max-content';
        return column === HEADINGS
          ? `${this.sideWidth}px`
          : columns.trackOf(column, column === count - 1);
      });
      sheet.style.setProperty('--sk-columns', tracks.join(' '));
    };
    const view = sheet.parentElement;
    if (fitted.length > 0 && view?.clientWidth) {
      // Measuring may narrow the rows for a moment, and the browser would scroll back for that.
      sheet.style.minWidth = `${view.scrollWidth}px`;
      setTracks(fitted);
      for (const column of fitted) {
        const widths = [...sheet.children].map(
          (row) => (row.children[column + 1] as HTMLElement).offsetWidth + 1,
        );
        columns.storeSize(column, Math.max(isStale ? 0 : columns.sectionSize(column), ...widths));
      }
      sheet.style.minWidth = '';
      this.toFit.clear();
    }
    setTracks([]);
  }
}

function paintLabel(label: HTMLElement, section: number, value: unknown): void {
  setAttribute(label, 'data-section', String(section));
  if (label.textContent !== plainText(value)) label.textContent = plainText(value);
}
