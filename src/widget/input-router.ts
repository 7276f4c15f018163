// Qt's `QApplication::notify`: a top-level widget listens to the browser for all the widgets inside
// it, so ten thousand cells need no listeners of their own.
import { WidgetEvent } from './events.js';
import { isKept } from './kept-keys.js';
import { routeKey } from './key-input.js';
import {
  routeContextMenu,
  routeCrossing,
  routeHover,
  routePress,
  routeWheel,
} from './mouse-input.js';
import { isWidget } from './parts.js';
import type { Widget } from './widget.js';

/** The browser would let a disabled widget's text field take typing, and its links clicks. */
function refuseIfDisabled(target: Widget, native: Event): void {
  if (!target.isEnabled) native.preventDefault();
}

const ROUTES: Record<string, (target: Widget, native: never) => unknown> = {
  pointerdown: routePress,
  mousedown: routePress,
  pointermove: routeHover,
  pointerenter: routeCrossing,
  pointerleave: routeCrossing,
  wheel: routeWheel,
  contextmenu: routeContextMenu,
  keydown: routeKey,
  keypress: () => undefined,
  keyup: routeKey,
  beforeinput: refuseIfDisabled,
  click: refuseIfDisabled,
  focusin: (target) => target.sendEvent(new WidgetEvent('focusIn')),
  focusout: (target) => target.sendEvent(new WidgetEvent('focusOut')),
};

/** An event that passes several listening widgets is routed by the first. */
const routed = new WeakSet<Event>();

function route(native: Event, target = native.composedPath().find(isWidget)): void {
  if (routed.has(native)) return;
  routed.add(native);
  if (target) ROUTES[native.type](target, native as never);
  if (isKept(native)) native.stopPropagation();
}

/** Routes the input that reaches a widget or anything inside it, until `signal` aborts. */
export function routeInput(widget: Widget, signal: AbortSignal): void {
  for (const type in ROUTES) {
    // Entering and leaving do not bubble, so they are caught on their way down.
    const options = { signal, passive: false, capture: ROUTES[type] === routeCrossing };
    // Focus that moves within a shadow root is not reported outside it.
    for (const node of [widget, widget.shadowRoot]) node?.addEventListener(type, route, options);
  }
}

/** Gives a window the keys that are pressed while nothing in its page has the focus. */
export function routePageKeys(window: Widget, signal: AbortSignal): void {
  const page = window.ownerDocument;
  const takeKey = (native: Event): void => {
    if (native.target === page.body && window.isVisible) route(native, window);
  };
  for (const type of ['keydown', 'keyup']) page.addEventListener(type, takeKey, { signal });
}
