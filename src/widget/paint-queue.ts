import { postUrgent } from '../core/event-queue.js';
import { guarded, reportUncaught } from '../core/report-error.js';
import { WidgetEvent } from './events.js';
import type { Widget } from './widget.js';

const UPDATE_REQUEST = /* @__PURE__ */ new WidgetEvent('updateRequest');
const LAYOUT_REQUEST = /* @__PURE__ */ new WidgetEvent('layoutRequest');

const toPaint = new Set<Widget>();
const toArrange = new Set<Widget>();
const toFinish = new Set<() => void>();
const painted = new Set<Widget>();
/** A handler that moves the focus or opens a dialog calls `paintNow()` from within `paintNow()`. */
let depth = 0;

export const isPainting = (): boolean => depth > 0;

/** Paints a widget when the calling code returns: once, however often it is asked for. */
export function requestPaint(widget: Widget): void {
  // A paintEvent() that calls update() would otherwise never give the browser a turn.
  if (painted.has(widget)) {
    widget.ownerDocument.defaultView?.requestAnimationFrame(() => widget.update());
  } else {
    toPaint.add(widget);
  }
  postUrgent(paintNow);
}

/** The same for placing a widget's children, like Qt's `LayoutRequest` event. */
export function requestArrange(widget: Widget): void {
  toArrange.add(widget);
  postUrgent(paintNow);
}

/** Runs `task` once the DOM has caught up with the widgets, so that it can measure or focus. */
export function afterPaint(task: () => void): void {
  toFinish.add(task);
  postUrgent(paintNow);
}

/** Paints and arranges all that waits, and the children that this brings into the page. */
export function paintNow(): void {
  depth++;
  while (toPaint.size + toArrange.size + toFinish.size > 0) {
    for (const widget of toPaint) {
      painted.add(widget);
      run(toPaint, widget, UPDATE_REQUEST);
    }
    for (const widget of toArrange) run(toArrange, widget, LAYOUT_REQUEST);
    if (toPaint.size > 0) continue;
    for (const task of toFinish) {
      toFinish.delete(task);
      guarded(task);
    }
  }
  if (--depth === 0) painted.clear();
}

function run(queue: Set<Widget>, widget: Widget, request: WidgetEvent): void {
  queue.delete(widget);
  if (!widget.isConnected || widget.isDestroyed) return;
  try {
    widget.event(request);
  } catch (error) {
    reportUncaught(error);
  }
}
