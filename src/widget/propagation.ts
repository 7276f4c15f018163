import type { WidgetEvent } from './events.js';
import type { Widget } from './widget.js';

/**
 * Offers an input event to `widget` and then to each parent up to its window, passing over the
 * disabled ones. Returns the widget that accepted it.
 */
export function propagate(widget: Widget, event: WidgetEvent, toParents = true): Widget | null {
  if (widget.isEnabled && widget.sendEvent(event)) return widget;
  const parent = toParents && !widget.isWindow ? widget.parentWidget : null;
  return parent && propagate(parent, event);
}
