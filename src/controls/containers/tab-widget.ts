import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { VBoxLayout } from '../../layouts/box-layout.js';
import { textOf, type UiText } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { StackedWidget } from './stacked-widget.js';
import { TabBar, type Tab } from './tab-bar.js';
import styles from './tab-widget.css?inline';

/** Qt's `QTabWidget`: a stack of pages under a row of tabs, whose texts may have mnemonics. */
export class TabWidget extends Widget {
  static override className = 'TabWidget';
  static override styles = styles;

  /** Emitted when another page becomes current, and when one before the current one is removed. */
  readonly currentChanged = new Signal<number>(this);
  readonly #tabs = new WeakMap<Widget, Tab>();
  readonly #stack = new StackedWidget();
  readonly #bar = new TabBar(this.#stack, (index) => this.#tabAt(index));
  #announcedPage: Widget | null = null;
  #announcedIndex = -1;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Expanding', 'Expanding');
    const layout = new VBoxLayout(this);
    layout.setSpacing(0);
    layout.addWidget(this.#bar);
    layout.addWidget(this.#stack, 1);
    connectPrivate(this.#bar, 'tabChosen', this, 'setCurrentIndex');
    connectPrivate(this.#stack, 'currentChanged', this, () => this.#announce());
    connectPrivate(this.#stack, 'widgetRemoved', this, () => this.#announce());
  }

  get count(): number {
    return this.#stack.count;
  }

  widget(index: number): Widget | null {
    return this.#stack.widget(index);
  }

  indexOf(page: Widget | null): number {
    return this.#stack.indexOf(page);
  }

  /** Takes over `page`, and returns its index. The first page becomes current. */
  addTab(page: Widget, text: UiText): number {
    return this.insertTab(-1, page, text);
  }

  /** The current page stays current. An index out of range means the end. */
  insertTab(index: number, page: Widget, text: UiText): number {
    if (!(page instanceof Widget)) throw new TypeError("Write addTab(page, 'Text'): page first.");
    this.#tabs.set(page, { text, isEnabled: true });
    const place = this.#stack.insertWidget(index, page);
    this.#announcedIndex = this.currentIndex;
    this.#bar.update();
    return place;
  }

  /** As in Qt, the page is hidden and not destroyed. */
  removeTab(index: number): void {
    const page = this.widget(checkNumber(index, 'removeTab'));
    if (page) this.#stack.removeWidget(page);
  }

  clear(): void {
    while (this.count > 0) this.removeTab(this.count - 1);
  }

  tabText(index: number): string {
    return textOf(this.#tabAt(index).text);
  }

  setTabText(index: number, text: UiText): void {
    this.#tabAt(index).text = text;
    this.#bar.update();
  }

  isTabEnabled(index: number): boolean {
    return this.#tabAt(index).isEnabled;
  }

  /** The page follows its tab. From a disabled tab, the nearest enabled one takes over. */
  setTabEnabled(index: number, enabled: boolean): void {
    this.#tabAt(index).isEnabled = enabled;
    this.widget(index)?.setEnabled(enabled);
    this.#bar.update();
    if (enabled || index !== this.currentIndex) return;
    const usable = [...Array(this.count).keys()].filter((other) => this.isTabEnabled(other));
    this.setCurrentIndex(usable.find((other) => other > index) ?? usable.at(-1) ?? index);
  }

  /** -1 when there are no pages. */
  get currentIndex(): number {
    return this.#stack.currentIndex;
  }

  get currentWidget(): Widget | null {
    return this.#stack.currentWidget;
  }

  /** As in Qt, an index out of range is ignored. */
  setCurrentIndex(index: number): void {
    this.#stack.setCurrentIndex(index);
  }

  setCurrentWidget(page: Widget): void {
    this.#stack.setCurrentWidget(page);
  }

  /** The current tab takes the focus. */
  override focus(options?: FocusOptions): void {
    this.#bar.focus(options);
  }

  /** An index out of range gives a tab that belongs to nothing. */
  #tabAt(index: number): Tab {
    return this.#tabs.get(this.widget(index) ?? this) ?? { text: '', isEnabled: false };
  }

  #announce(): void {
    const { currentWidget, currentIndex } = this;
    this.#bar.update();
    if (currentWidget === this.#announcedPage && currentIndex === this.#announcedIndex) return;
    [this.#announcedPage, this.#announcedIndex] = [currentWidget, currentIndex];
    this.currentChanged.emit(currentIndex);
  }
}
