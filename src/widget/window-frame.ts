import { htmlNode } from './dom.js';
import { focusedIn } from './focus.js';
import { FRAME } from './parts.js';
import { adoptSheet } from './style-sheets.js';
import type { Widget } from './widget.js';
import styles from './window-frame.css?inline';

/** The attribute of a shown window. Its value is `page` for the first, and else `floating`. */
const WINDOW = 'data-sk-window';
/** How far each floating window lies from the one before, in pixels. */
const CASCADE = 32;

let topmost = 1000;

export const hasPageWindow = (): boolean => document.querySelector(`[${WINDOW}=page]`) !== null;

/** The focused element, however deep in shadow roots. */
const focusedUnder = (root?: DocumentOrShadowRoot | null): Element | null | undefined =>
  root && (focusedUnder(root.activeElement?.shadowRoot) ?? root.activeElement);

/**
 * The part of a window manager: the place that `show()` gives a window. The first window joins the
 * page and gives it its title. A later one floats, under a title bar to drag it by.
 */
export class WindowFrame {
  readonly ownsPage = !hasPageWindow();
  readonly #widget: Widget;
  readonly #title = htmlNode('b');
  readonly #floater: HTMLElement | undefined;
  readonly #cameFrom = focusedUnder(document) as HTMLElement | null;
  /** Where it floats until `move()` or a drag gives it a place. */
  readonly #offset = CASCADE * (1 + document.querySelectorAll(`[${WINDOW}]`).length);

  constructor(widget: Widget) {
    this.#widget = widget;
    if (!this.ownsPage) this.#floater = this.#makeFloater();
  }

  open(): void {
    const widget = this.#widget;
    adoptSheet(document, styles);
    widget.setAttribute(WINDOW, this.ownsPage ? 'page' : 'floating');
    this.#floater?.append(widget);
    document.body.append(this.#floater ?? widget);
    // A widget that only paints has no content to take a size from. Qt gives it this one.
    if (!widget.offsetHeight && widget.checkVisibility()) widget.resize(640, 480);
  }

  /** The widget has left its place, and has taken the focus with it. */
  close(): void {
    const { activeElement, body } = document;
    const floater = this.#floater;
    this.#widget.removeAttribute(WINDOW);
    if (floater && (activeElement === body || focusedIn(floater))) this.#cameFrom?.focus();
    floater?.remove();
  }

  /** Follows the widget's title, and its `move()`. */
  paint(): void {
    const widget: Widget & { isWindowModified?: boolean } = this.#widget;
    const title = widget.windowTitle.replace('[*]', widget.isWindowModified ? '*' : '');
    if (this.#floater) this.#floater.ariaLabel = this.#title.textContent = title;
    else if (title) document.title = title;
    const { x = this.#offset, y = this.#offset } = widget.widgetGeometry.place ?? {};
    this.#floater?.style.setProperty('--sk-x', `${x}px`);
    this.#floater?.style.setProperty('--sk-y', `${y}px`);
  }

  #makeFloater(): HTMLElement {
    const closer = htmlNode('button', { 'aria-label': 'Close' }, '×');
    const bar = htmlNode('div', {}, this.#title, closer);
    const floater = htmlNode('div', { class: FRAME, role: 'dialog', tabindex: -1 }, bar);
    const raise = (): void => void (floater.style.zIndex = `${++topmost}`);
    raise();
    closer.onclick = () => this.#widget.close();
    for (const type of ['pointerdown', 'focusin']) floater.addEventListener(type, raise);
    // A press on the title or between the controls activates the window, so that it gets the keys.
    let last: HTMLElement | undefined;
    floater.addEventListener('focusout', (event) => {
      if (event.target !== closer && event.target !== floater) {
        last = event.composedPath()[0] as HTMLElement;
      }
    });
    floater.onfocus = () => {
      last?.focus();
      if (!focusedIn(this.#widget)) this.#widget.activateWindow();
    };
    this.#title.onpointerdown = (press) => {
      const { x, y } = floater.getBoundingClientRect();
      this.#title.setPointerCapture(press.pointerId);
      this.#title.onpointermove = (move) =>
        this.#widget.move(x + move.x - press.x, y + move.y - press.y);
    };
    this.#title.onlostpointercapture = () => (this.#title.onpointermove = null);
    return floater;
  }
}
