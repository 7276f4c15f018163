import { reportUncaught } from '../core/report-error.js';
import { WidgetEvent } from './events.js';
import type { Widget } from './widget.js';

/** The close events whose `async` handlers have not finished. */
const undecided = new WeakMap<Widget, WidgetEvent>();

/** `Widget.close()`. A handler that fails, say while it saves, leaves the widget open. */
export function closeWidget(widget: Widget): boolean {
  // One question at a time. A handler that has already refused may call `close()` again, though.
  if (undecided.get(widget)?.isAccepted) return false;
  const event = new WidgetEvent('close');
  const isAccepted = widget.sendEvent(event);
  if (!(event.outcome instanceof Promise)) {
    if (isAccepted) widget.hide();
    return isAccepted;
  }
  undecided.set(widget, event);
  void event.outcome
    .finally(() => undecided.delete(widget))
    .then(() => event.isAccepted && widget.hide(), reportUncaught);
  return false;
}
