import { Signal } from '../core/signal.js';
import type { Styles } from '../widget/inline-styles.js';
import type { Axis, Extent } from '../widget/size-policy.js';
import { Widget } from '../widget/widget.js';
import { gridAxis } from './grid-mapping.js';
import { cellStyles, WidgetItem } from './layout-item.js';
import { Layout } from './layout.js';
import { abreast } from './parts.js';

function checkIndex(index: number): number {
  if (typeof index === 'number' && !Number.isNaN(index)) return index;
  throw new TypeError(`The index of a page is a number, not ${String(index)}.`);
}

/** Qt's `QStackedLayout`: pages, of which one shows. It is as large as the largest needs. */
export class StackedLayout extends Layout {
  static override className = 'StackedLayout';

  /** Emitted when another page becomes current, and not when the current one merely moves. */
  readonly currentChanged = new Signal<number>(this);
  /** Emitted with the index that the page had, after any `currentChanged`. */
  readonly widgetRemoved = new Signal<number>(this);
  #current: Widget | null = null;

  widget(index: number): Widget | null {
    return this.#pages[index] ?? null;
  }

  /** Returns the index of the page. The first page becomes current. */
  addWidget(page: Widget): number {
    return this.insertWidget(-1, page);
  }

  /** The current page stays current. An index out of range means the end. */
  insertWidget(index: number, page: Widget): number {
    if (!(page instanceof Widget)) throw new TypeError('A page must be a Widget.');
    checkIndex(index);
    this.removeWidget(page);
    const place = index in this.#pages ? index : this.count;
    this.add(page, new WidgetItem(page, null), {}, place);
    page.toggleAttribute('data-sk-page', true);
    if (this.#current) page.hide();
    else this.#show(page);
    return place;
  }

  /**
   * As in Qt, the page is hidden and stays a child. The next, or else the one before, shows. A page
   * that is destroyed or gets another parent is removed too.
   */
  override removeWidget(page: Widget): void {
    const index = this.indexOf(page);
    if (index < 0) return;
    super.removeWidget(page);
    page.removeAttribute('data-sk-page');
    // A page that has moved to another parent appears there, as any widget does.
    page.hidden = page.parentWidget === this.parentWidget;
    if (page === this.#current) this.#show(this.widget(Math.min(index, this.count - 1)));
    this.widgetRemoved.emit(index);
  }

  /** -1 when there are no pages. */
  get currentIndex(): number {
    return this.#current ? this.indexOf(this.#current) : -1;
  }

  get currentWidget(): Widget | null {
    return this.#current;
  }

  /** As in Qt, an index out of range is ignored. */
  setCurrentIndex(index: number): void {
    const page = this.widget(checkIndex(index));
    if (page && page !== this.#current) this.#show(page);
  }

  setCurrentWidget(page: Widget): void {
    if (this.indexOf(page) < 0) throw new RangeError('That widget is no page here. Add it first.');
    this.setCurrentIndex(this.indexOf(page));
  }

  /** @internal */
  protected contentExtent(axis: Axis): Extent {
    const extents = this.entries.map(({ item }) => item.extent(axis));
    return abreast(extents, Math.min(...extents.map(({ max }) => max)));
  }

  /** @internal */
  protected placeItems(): Styles {
    const track = (axis: Axis): string =>
      gridAxis([{ ...this.contentExtent(axis), stretch: 0, index: 0, isSpacer: false }], 0)
        .template;
    for (const { item } of this.entries) item.place(cellStyles(item), { gridArea: '1 / 1' });
    return {
      display: 'grid',
      gridTemplate: `${track('height')} / ${track('width')}`,
      placeContent: 'space-evenly',
    };
  }

  get #pages(): Widget[] {
    return [...this.entryOf.keys()] as Widget[];
  }

  #show(page: Widget | null): void {
    const before = this.#current;
    this.#current = page;
    // In this order, so that the focus can move from one to the other.
    if (page) page.hidden = false;
    if (before && this.indexOf(before) >= 0) before.hide();
    this.currentChanged.emit(this.currentIndex);
  }
}
