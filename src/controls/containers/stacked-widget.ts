import { Signal } from '../../core/signal.js';
import { GridLayout } from '../../layouts/grid-layout.js';
import { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { Frame } from '../displays/frame.js';
import styles from './stacked-widget.css?inline';

/** A widget leaves its layout when it is destroyed or moved, so this hears of every lost page. */
class PageLayout extends GridLayout {
  static override className = 'PageLayout';

  constructor(
    stack: Widget,
    private readonly forget: (page: Widget) => void,
  ) {
    super(stack);
  }

  override removeWidget(page: Widget): void {
    super.removeWidget(page);
    this.forget(page);
  }
}

/** Qt's `QStackedWidget`: pages, of which one shows. It is as large as the largest needs. */
export class StackedWidget extends Frame {
  static override className = 'StackedWidget';
  static override styles = styles;

  /** Emitted when another page becomes current, and not when the current one merely moves. */
  readonly currentChanged = new Signal<number>(this);
  /** Emitted with the index that the page had, after any `currentChanged`. */
  readonly widgetRemoved = new Signal<number>(this);
  readonly #layout = new PageLayout(this, (page) => this.#forget(page));
  readonly #pages: Widget[] = [];
  #current: Widget | null = null;

  get count(): number {
    return this.#pages.length;
  }

  widget(index: number): Widget | null {
    return this.#pages[index] ?? null;
  }

  indexOf(page: Widget | null): number {
    return page ? this.#pages.indexOf(page) : -1;
  }

  /** Takes over `page`, and returns its index. The first page becomes current. */
  addWidget(page: Widget): number {
    return this.insertWidget(-1, page);
  }

  /** The current page stays current. An index out of range means the end. */
  insertWidget(index: number, page: Widget): number {
    if (!(page instanceof Widget)) throw new TypeError('A page must be a Widget.');
    const wanted = checkNumber(index, 'insertWidget');
    this.removeWidget(page);
    this.#layout.addWidget(page, 0, 0);
    const place = wanted in this.#pages ? wanted : this.count;
    this.#pages.splice(place, 0, page);
    page.toggleAttribute('data-sk-page', true);
    if (this.#current) page.hide();
    else this.#show(page);
    return place;
  }

  /** As in Qt, the page is hidden and stays a child. The next, or else the one before, shows. */
  removeWidget(page: Widget): void {
    if (this.indexOf(page) < 0) return;
    this.#layout.removeWidget(page);
    page.hide();
  }

  /** -1 when there are no pages. */
  get currentIndex(): number {
    return this.indexOf(this.#current);
  }

  get currentWidget(): Widget | null {
    return this.#current;
  }

  /** As in Qt, an index out of range is ignored. */
  setCurrentIndex(index: number): void {
    const page = this.widget(checkNumber(index, 'setCurrentIndex'));
    if (page && page !== this.#current) this.#show(page);
  }

  setCurrentWidget(page: Widget): void {
    if (this.indexOf(page) < 0) throw new RangeError('That widget is no page here. Add it first.');
    this.setCurrentIndex(this.indexOf(page));
  }

  #show(page: Widget | null): void {
    const before = this.#current;
    this.#current = page;
    // In this order, so that the focus can move from one to the other.
    page?.show();
    if (this.indexOf(before) >= 0) before?.hide();
    this.currentChanged.emit(this.currentIndex);
  }

  #forget(page: Widget): void {
    const index = this.indexOf(page);
    if (index < 0) return;
    this.#pages.splice(index, 1);
    page.removeAttribute('data-sk-page');
    if (page === this.#current) this.#show(this.widget(Math.min(index, this.count - 1)));
    // A page that has moved to another parent appears there, as any widget does.
    else if (page.parent !== this) page.show();
    this.widgetRemoved.emit(index);
  }
}
