import { WidgetResizeEvent } from './events.js';
import type { Widget } from './widget.js';

let observer: ResizeObserver | undefined;

function sendResizeEvents(entries: ResizeObserverEntry[]): void {
  for (const { target, contentRect } of entries) {
    const { width, height } = contentRect;
    const widget = target as Widget;
    // To the browser, hiding is shrinking to nothing.
    if (widget.isVisible) widget.sendEvent(new WidgetResizeEvent({ width, height }));
  }
}

/** Starts or stops a widget's resize events. One observer serves them all. */
export function watchSize(widget: Widget, isWatched: boolean): void {
  if (isWatched) (observer ??= new ResizeObserver(sendResizeEvents)).observe(widget);
  else observer?.unobserve(widget);
}
