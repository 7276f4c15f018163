import { connectPrivate } from '../../core/connect-private.js';
import { Signal } from '../../core/signal.js';
import { StackedLayout } from '../../layouts/stacked-layout.js';
import type { Widget } from '../../widget/widget.js';
import { Frame } from '../displays/frame.js';

/** Qt's `QStackedWidget`: a frame around a `StackedLayout`, whose members it repeats. */
export class StackedWidget extends Frame {
  static override className = 'StackedWidget';

  readonly currentChanged = new Signal<number>(this);
  readonly widgetRemoved = new Signal<number>(this);
  readonly #pages = new StackedLayout(this);

  constructor(parent: Widget | null = null) {
    super(parent);
    connectPrivate(this.#pages, 'currentChanged', this, 'currentChanged');
    connectPrivate(this.#pages, 'widgetRemoved', this, 'widgetRemoved');
  }

  get count(): number {
    return this.#pages.count;
  }

  widget(index: number): Widget | null {
    return this.#pages.widget(index);
  }

  indexOf(page: Widget | null): number {
    return page ? this.#pages.indexOf(page) : -1;
  }

  addWidget(page: Widget): number {
    return this.#pages.addWidget(page);
  }

  insertWidget(index: number, page: Widget): number {
    return this.#pages.insertWidget(index, page);
  }

  removeWidget(page: Widget): void {
    this.#pages.removeWidget(page);
  }

  get currentIndex(): number {
    return this.#pages.currentIndex;
  }

  get currentWidget(): Widget | null {
    return this.#pages.currentWidget;
  }

  setCurrentIndex(index: number): void {
    this.#pages.setCurrentIndex(index);
  }

  setCurrentWidget(page: Widget): void {
    this.#pages.setCurrentWidget(page);
  }
}
