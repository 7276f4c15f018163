// Qt's care for the focus, which a browser drops as soon as its element cannot hold it.
import { afterPaint } from './paint-queue.js';
import { windowOf } from '../core/window-of.js';
import type { Widget } from './widget.js';

/** The focused element, if it is `element` or inside it. */
export function focusedIn(element: Element): HTMLElement | null {
  const { activeElement = null } = element.getRootNode() as Partial<Document>;
  return element.contains(activeElement) ? (activeElement as HTMLElement) : null;
}

/** Every element inside a widget, in the order of the page. */
export const elementsIn = (widget: Widget): HTMLElement[] => [
  ...(widget.shadowRoot ?? widget).querySelectorAll<HTMLElement>('*'),
];

export const isUsable = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) &&
  !element.closest(':disabled,[aria-disabled=true]');

/**
 * Call it as a widget is disabled, hidden or taken out. If the widget has the focus, and the
 * program has not placed it by the next paint, it goes to the next Tab stop of the window, or else
 * to the window itself. So the window's shortcuts keep working.
 */
export function moveFocusOn(widget: Widget): void {
  const lost = widget.isConnected && focusedIn(widget);
  if (!lost || !widget.parentWidget) return;
  const window = windowOf(widget.parentWidget);
  const elements = elementsIn(window);
  const ring = [...elements.splice(elements.indexOf(lost)), ...elements];
  afterPaint(() => {
    const { activeElement, body } = window.ownerDocument;
    if (!window.isVisible || (activeElement !== body && !focusedIn(lost))) return;
    for (const element of ring) {
      if ((element.tabIndex < 0 && element !== lost) || !isUsable(element)) continue;
      element.focus({ preventScroll: true });
      if (focusedIn(element)) return;
    }
    window.focus({ preventScroll: true });
  });
}

/** The calls of `focus()` that wait for their widget to show. Of several, the latest wins. */
const waiting = new WeakMap<Widget, number>();
let calls = 0;
let latestServed = 0;
/** For each window, how many calls had been made when the focus last moved in it. */
const outdated = new WeakMap<Widget, number>();

/** The focus has moved, so the earlier calls in this window are out of date. */
export function focusMovedTo(widget: Widget): void {
  outdated.set(windowOf(widget), calls);
}

export function focusWhenShown(widget: Widget): void {
  waiting.set(widget, ++calls);
}

export function takeWaitingFocus(widget: Widget): void {
  const call = waiting.get(widget);
  if (!call) return;
  waiting.delete(widget);
  if (call <= (outdated.get(windowOf(widget)) ?? 0)) return;
  latestServed = 0;
  afterPaint(() => {
    if (call < latestServed) return;
    latestServed = call;
    widget.focus();
  });
}
