import { WidgetResizeEvent } from './events.js';
import { GEOMETRY } from './geometry.js';
import { paintNow } from './paint-queue.js';
import type { Widget } from './widget.js';

/** The key of whether a widget has its own `resizeEvent()`. */
export const HANDLES_RESIZE = Symbol('handles resize');

/** One observer serves all the widgets of a document. */
const observers = new WeakMap<Document, ResizeObserver>();
const watchedBy = new WeakMap<Widget, ResizeObserver>();

function sendResizeEvents(entries: ResizeObserverEntry[]): void {
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    const widget = target as Widget;
    // To the browser, hiding is shrinking to nothing.
    if (!widget.isVisible || !widget.checkVisibility()) continue;
    widget.sendEvent(new WidgetResizeEvent({ width, height }));
    const geometry = widget[GEOMETRY];
    if (geometry.isReadInPaint) widget.update();
    if (geometry.isReadInPaint || widget[HANDLES_RESIZE]) containDrawing(widget);
  }
}

/**
 * A drawing that is made at the widget's size would hold the widget at that size, or push it to a
 * larger one. So it stops counting as content, on the axes where the size comes from outside.
 */
function containDrawing(widget: Widget): void {
  const geometry = widget[GEOMETRY];
  const { style, offsetWidth, offsetHeight } = widget;
  if (geometry.layout || style.contain === 'size') return;
  paintNow();
  const drawing = widget.querySelector(':scope > :is(svg, canvas)');
  if (!drawing || getComputedStyle(drawing).position === 'absolute') return;
  const expands = (axis: 'width' | 'height'): boolean => geometry.extent(axis).expands;
  for (const contain of ['size', 'inline-size', '']) {
    style.contain = contain;
    const keepsWidth = expands('width') ? widget.clientWidth : widget.offsetWidth === offsetWidth;
    const keepsHeight = expands('height')
      ? widget.clientHeight
      : widget.offsetHeight === offsetHeight;
    if (keepsWidth && (keepsHeight || contain !== 'size')) return;
  }
}

/** Starts or stops a widget's resize events. */
export function watchSize(widget: Widget, isWatched: boolean): void {
  if (!isWatched) {
    watchedBy.get(widget)?.unobserve(widget);
    watchedBy.delete(widget);
    return;
  }
  if (watchedBy.has(widget)) return;
  const page = widget.ownerDocument;
  const observer =
    observers.get(page) ?? new (page.defaultView ?? window).ResizeObserver(sendResizeEvents);
  observers.set(page, observer);
  watchedBy.set(widget, observer);
  observer.observe(widget);
}
