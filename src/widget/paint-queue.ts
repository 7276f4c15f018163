import { postUrgent } from '../core/event-queue.js';
import { guarded } from '../core/report-error.js';
import type { Widget } from './widget.js';

const waiting = new Set<Widget>();
const painted = new Set<Widget>();
let isPainting = false;

/** Paints a widget when the calling code returns: once, however often it is asked for. */
export function requestPaint(widget: Widget): void {
  if (painted.has(widget)) {
    // A paintEvent() that calls update() would otherwise never give the browser a turn.
    requestAnimationFrame(() => widget.update());
  } else {
    waiting.add(widget);
    postUrgent(paintNow);
  }
}

/** Paints all that waits, and the children that this brings into the page. */
export function paintNow(): void {
  if (isPainting) return;
  isPainting = true;
  for (const widget of waiting) {
    painted.add(widget);
    guarded(() => widget.render());
  }
  waiting.clear();
  painted.clear();
  isPainting = false;
}
