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

/** Firefox gives a `<dialog>` itself the `tabIndex` 0, though it is no control. */
export const isUsable = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) &&
  element.localName !== 'dialog' &&
  !element.closest(':disabled') &&
  element.closest('[aria-disabled]')?.ariaDisabled !== 'true';

/** It is the order of the page until `setTabOrder()` brings another, which few programs load. */
export const tabOrder = { sort: (stops: HTMLElement[], _window: Widget): HTMLElement[] => stops };

/** The elements of a window that Tab can stop at now, in its order. */
export function tabStopsIn(window: Widget): HTMLElement[] {
  const stops = elementsIn(window).filter((element) => element.tabIndex >= 0);
  return tabOrder.sort(stops, window).filter(isUsable);
}

/** Returns whether one of them took the focus. */
function focusOneOf(elements: HTMLElement[]): boolean {
  return elements.some((element) => {
    focusAsByTab(element, { preventScroll: true });
    return focusedIn(element);
  });
}

/** Tab selects the text of the field that it comes to, so that typing replaces it. */
export function focusAsByTab(element: HTMLElement, options?: FocusOptions): void {
  if (focusedIn(element) === element) return;
  element.focus(options);
  if (element.matches('input:focus')) (element as HTMLInputElement).select();
}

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
    const stops = ring.filter((one) => (one.tabIndex >= 0 || one === lost) && isUsable(one));
    if (!focusOneOf(stops)) window.focus({ preventScroll: true });
  });
}

/** Gives the focus to a window's first Tab stop, or else to the window, which then hears the keys. */
export function focusFirst(window: Widget): void {
  if (!focusOneOf(tabStopsIn(window))) window.focus({ preventScroll: true });
}

let clock = 0;

/** A number that is greater at each call, by which the latest word on the focus is known. */
export const stampFocus = (): number => ++clock;
