import { afterPaint } from './paint-queue.js';
import { setAttribute } from './text.js';

/** The attribute of a widget with a layout. Its value is the `display` that the layout needs. */
export const LAYOUT = 'data-sk-layout';

/** A layout needs its own `display`, and yet a page must be able to hide the widget with `none`. */
export class LayoutDisplay {
  readonly #element: HTMLElement;
  /** The inline `display` that was set here, and not by the page. */
  #forced = '';
  /** The element's classes and inline `display` when it was last settled. */
  #settled = '';

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** Asks for `flex` or `grid` through a style sheet, where any rule of the page wins. */
  set(display = ''): void {
    setAttribute(this.#element, LAYOUT, display);
    afterPaint(() => this.settle());
  }

  /** Overrules the page if it says something other than `none`, such as `block`. */
  settle(): void {
    const element = this.#element;
    const { style } = element;
    const wanted = element.getAttribute(LAYOUT);
    if (this.#forced && style.display === this.#forced) style.display = '';
    const isOverruled = wanted && ![wanted, 'none'].includes(getComputedStyle(element).display);
    this.#forced = isOverruled ? (style.display = wanted) : '';
    this.#settled = this.#state;
  }

  settleIfEdited(): void {
    if (this.#state !== this.#settled) this.settle();
  }

  get #state(): string {
    return this.#element.className + this.#element.style.display;
  }
}
