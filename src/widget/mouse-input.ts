// Turns the browser's mouse and pointer events into Qt's. A mouse is read from mouse events, since
// only they report a second button; fingers and pens are read from pointer events.
import { WidgetMouseEvent, WidgetWheelEvent, type EventType } from './events.js';
import { watchLongPress } from './long-press.js';
import { propagate } from './propagation.js';
import type { Widget } from './widget.js';

type Pointer = 'mouse' | number;

/** A pointer's events go to the widget that accepted its press, or else to the one it pressed. */
const grabs = new Map<Pointer, { widget: Widget; press: MouseEvent; view: Window | null }>();
const GRAB_EVENTS = ['pointermove', 'mousedown', 'mouseup', 'pointerup', 'pointercancel', 'blur'];

/** A tap is followed by made-up mouse events, which must not count as a second press. */
let lastPressWasTouch = false;

/** Where and when a finger last came down on a widget. Not the event, which would hold the widget. */
export const lastTouch = { x: 0, y: 0, time: -Infinity };

function pointerOf(native: MouseEvent): Pointer {
  const { pointerType = 'mouse', pointerId = 0 } = native as Partial<PointerEvent>;
  return pointerType === 'mouse' ? 'mouse' : pointerId;
}

function translate(type: EventType, native: MouseEvent): WidgetMouseEvent {
  return new WidgetMouseEvent(type, native, pointerOf(native) !== 'mouse');
}

function pressOf(native: MouseEvent): WidgetMouseEvent {
  const isSecondClick = native.detail > 0 && native.detail % 2 === 0;
  return translate(isSecondClick ? 'mouseDoubleClick' : 'mousePress', native);
}

export function routePress(target: Widget, native: MouseEvent): void {
  const pointer = pointerOf(native);
  if (native.type === 'pointerdown') {
    // This is the pointer's first button, so a grab that is still on has missed its release.
    cancelGrab(pointer);
    lastPressWasTouch = pointer !== 'mouse';
    if (!lastPressWasTouch) return;
    Object.assign(lastTouch, { x: native.clientX, y: native.clientY, time: performance.now() });
    watchLongPress(native as PointerEvent, () =>
      propagate(target, translate('contextMenu', native)),
    );
  } else if (lastPressWasTouch) {
    return;
  }

  // A further button has already gone to the widget that holds the grab.
  if (grabs.has(pointer)) return;
  const isOnControl = (native.composedPath()[0] as Element).closest('button,input,select,a[href]');
  const widget = propagate(target, pressOf(native), !isOnControl) ?? (isOnControl ? null : target);
  if (!widget?.isVisible) return;
  const view = widget.ownerDocument.defaultView;
  grabs.set(pointer, { widget, press: native, view });
  for (const type of GRAB_EVENTS) view?.addEventListener(type, followGrab, type !== 'blur');
}

/** Moves with no grab go to the widget under the pointer, as with Qt's mouse tracking. */
export function routeHover(target: Widget, native: MouseEvent): void {
  if (!grabs.has(pointerOf(native))) propagate(target, translate('mouseMove', native));
}

export function routeContextMenu(target: Widget, native: MouseEvent): void {
  if (propagate(target, translate('contextMenu', native))) native.preventDefault();
}

export function routeWheel(target: Widget, native: WheelEvent): void {
  if (propagate(target, new WidgetWheelEvent(native))) native.preventDefault();
}

/** The browser tells each element that the pointer enters or leaves, so nothing is passed on. */
export function routeCrossing(target: Widget, native: MouseEvent): void {
  if (native.composedPath()[0] !== target) return;
  target.sendEvent(translate(native.type === 'pointerenter' ? 'enter' : 'leave', native));
}

function followGrab(event: Event): void {
  if (event.type === 'blur') {
    cancelGrabs();
    return;
  }
  const native = event as MouseEvent;
  const pointer = pointerOf(native);
  const widget = grabs.get(pointer)?.widget;
  if (!widget) return;

  const isMove = native.type === 'pointermove';
  if (native.type === 'pointercancel' || (isMove && pointer === 'mouse' && native.buttons === 0)) {
    cancelGrab(pointer);
  } else if (isMove) {
    propagate(widget, translate('mouseMove', native));
  } else if (native.type === 'mousedown') {
    propagate(widget, pressOf(native));
  } else if (native.type === (pointer === 'mouse' ? 'mouseup' : 'pointerup')) {
    if (native.buttons === 0) endGrab(pointer);
    propagate(widget, translate('mouseRelease', native));
  }
}

function endGrab(pointer: Pointer): void {
  const view = grabs.get(pointer)?.view;
  grabs.delete(pointer);
  if (grabs.size > 0) return;
  for (const type of GRAB_EVENTS) view?.removeEventListener(type, followGrab, type !== 'blur');
}

function cancelGrab(pointer: Pointer): void {
  const grab = grabs.get(pointer);
  if (!grab) return;
  endGrab(pointer);
  grab.widget.sendEvent(translate('mouseCancel', grab.press));
}

/** Ends the grabs of one widget, or of all, with a cancel event in place of the release. */
export function cancelGrabs(widget?: Widget): void {
  for (const [pointer, grab] of grabs) {
    if (!widget || grab.widget === widget) cancelGrab(pointer);
  }
}
