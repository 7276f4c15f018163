// Qt's `QApplication::notify`: a top-level widget listens to the browser for all the widgets inside
// it, so ten thousand cells need no listeners of their own.
import { WidgetEvent } from './events.js';
import { focusMovedTo } from './focus.js';
import { isKept } from './kept-keys.js';
import { routeKey } from './key-input.js';
import { routeContextMenu, routeHover, routePress } from './mouse-input.js';
import { isWidget } from './paint-queue.js';
import type { Widget } from './widget.js';

/** The browser would let a disabled widget's text field take typing, and its links clicks. */
function refuseIfDisabled(target: Widget, native: Event): void {
  if (!target.isEnabled) native.preventDefault();
}

const ROUTES: Record<string, (target: Widget, native: never) => unknown> = {
  pointerdown: routePress,
  mousedown: routePress,
  pointermove: routeHover,
  contextmenu: routeContextMenu,
  keydown: routeKey,
  keypress: () => undefined,
  keyup: routeKey,
  beforeinput: refuseIfDisabled,
  click: refuseIfDisabled,
  focusin(target) {
    focusMovedTo(target);
    target.sendEvent(new WidgetEvent('focusIn'));
  },
  focusout: (target) => target.sendEvent(new WidgetEvent('focusOut')),
};

const routed = new WeakSet<Event>();

function route(native: Event): void {
  // An event that bubbles through several listening widgets is routed by the first.
  if (routed.has(native)) return;
  routed.add(native);
  const target = native.composedPath().find(isWidget);
  if (target) ROUTES[native.type](target, native as never);
  if (isKept(native)) native.stopPropagation();
}

function listen(node: EventTarget | null, isListening: boolean): void {
  for (const type in ROUTES) {
    node?.[isListening ? 'addEventListener' : 'removeEventListener'](type, route);
  }
}

const listeners = new WeakSet<Widget>();

/** For a widget that has no parent, or has a shadow root. */
export function startInput(widget: Widget): void {
  listeners.add(widget);
  listen(widget, true);
  // Focus that moves within a shadow root is not reported outside it.
  listen(widget.shadowRoot, true);
}

export function stopInput(widget: Widget): void {
  if (!listeners.delete(widget)) return;
  listen(widget, false);
  listen(widget.shadowRoot, false);
}
