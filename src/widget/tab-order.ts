// A positive `tabindex` would reorder the whole page, so a window with an order of its own handles
// Tab itself while the focus is inside it.
import { elementsIn, focusAsByTab, focusedIn, isUsable, tabOrder, tabStopsIn } from './focus.js';
import { windowOf } from '../core/window-of.js';
import type { Widget } from './widget.js';

/** Each widget that has been moved, with the one that it follows and the time of the call. */
const moves = new WeakMap<Element, { readonly first: Widget; readonly time: number }>();
let time = 0;

/** Qt's `QWidget::setTabOrder`: moves `second` to just after `first` in their window's Tab order. */
export function setTabOrder(first: Widget, second: Widget): void {
  tabOrder.sort = reordered;
  moves.set(second, { first, time: ++time });
  // The widgets may have no window yet, so the listener goes wherever they are shown.
  second.installEventFilter(WINDOW_FOLLOWER);
  followWindow(second);
}

const WINDOW_FOLLOWER = {
  isDestroyed: false,
  ignoresResize: true,
  eventFilter(watched: Widget, { type }: { type: string }): boolean {
    if (type === 'show') followWindow(watched);
    return false;
  },
};

function followWindow(widget: Widget): void {
  if (!widget.isVisible) return;
  for (const type of ['keydown', 'keyup']) windowOf(widget).addEventListener(type, followOrder);
}

function reordered(stops: HTMLElement[], window: Widget): HTMLElement[] {
  const calls = elementsIn(window).flatMap((second) => {
    const move = moves.get(second);
    return move ? { ...move, second } : [];
  });
  let order = stops;
  for (const { first, second } of calls.sort((a, b) => a.time - b.time)) {
    const moved = order.filter((stop) => second.contains(stop));
    const rest = order.filter((stop) => !second.contains(stop));
    const place = rest.findLastIndex((stop) => first.contains(stop));
    if (place >= 0) order = rest.toSpliced(place + 1, 0, ...moved);
  }
  return order;
}

/** Whether the browser, and not this module, has moved the focus for the Tab that is down. */
let isBrowsersMove = true;

function followOrder(native: Event): void {
  const event = native as KeyboardEvent;
  if (event.key !== 'Tab' || event.defaultPrevented) return;
  const window = event.currentTarget as Widget;
  const order = tabStopsIn(window);
  const natural = elementsIn(window).filter((one) => one.tabIndex >= 0 && isUsable(one));
  const current = order.findIndex((stop) => focusedIn(stop) === stop);
  if (current < 0) return;

  if (event.type === 'keyup') {
    // Only the release of a Tab that comes from the page is seen here.
    const end = [0, -1].find((index) => natural.at(index) === order[current]);
    if (isBrowsersMove && end !== undefined) focusAsByTab(order.at(end) ?? order[current]);
    isBrowsersMove = true;
    return;
  }
  const next = order[current + (event.shiftKey ? -1 : 1)] as HTMLElement | undefined;
  isBrowsersMove = !next;
  if (next) {
    event.preventDefault();
    focusAsByTab(next);
    return;
  }
  // Past the end, the browser goes on from the window's outermost stop, and so leaves the window.
  natural.at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
}
