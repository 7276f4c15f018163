import { withObjectMembers } from '../core/object-mixin.js';
import { reportUncaught } from '../core/report-error.js';
import type {
  EventFilter,
  EventType,
  WidgetEvent,
  WidgetKeyEvent,
  WidgetMouseEvent,
  WidgetResizeEvent,
} from './events.js';
import { HANDLES_RESIZE } from './resize-watcher.js';
import type { Widget } from './widget.js';

/** Outside a browser the classes still load, though they cannot be constructed. */
const Element = typeof HTMLElement === 'undefined' ? (Object as never) : HTMLElement;

const NO_FILTERS: readonly EventFilter[] = [];

type Handled = Exclude<EventType, 'shortcut'>;

/** Kept, because a method is slow to find by a name that has just been put together. */
const handlerNames: Partial<Record<Handled, `${Handled}Event`>> = {};

/** The part of `Widget` that receives events: its filters, and the handlers to override. */
export abstract class EventReceiver extends /* @__PURE__ */ withObjectMembers(Element) {
  #filters = NO_FILTERS;

  /** The filter installed last sees events first. It ends when either object is destroyed. */
  installEventFilter(filter: EventFilter): void {
    this.removeEventFilter(filter);
    this.#filters = [filter, ...this.#filters];
  }

  removeEventFilter(filter: EventFilter): void {
    this.#filters = this.#filters.filter((other) => other !== filter && !other.isDestroyed);
  }

  /**
   * Hands an event to the filters and then to its handler, like `QCoreApplication::sendEvent`.
   * Returns whether it ended up accepted. A handler's error is reported as uncaught.
   */
  sendEvent(this: Widget, event: WidgetEvent): boolean {
    event.accept();
    try {
      this.#dispatch(event);
    } catch (error) {
      reportUncaught(error);
    }
    return event.isAccepted;
  }

  #dispatch(this: Widget, event: WidgetEvent): void {
    for (const filter of this.#filters) {
      if (!filter.isDestroyed && filter.eventFilter(this, event)) return;
    }
    if (this.isDestroyed) return;
    const { type } = event;
    // Only a `Shortcut`, which is a filter, takes shortcut events.
    if (type === 'shortcut') event.ignore();
    else event.outcome = this[(handlerNames[type] ??= `${type}Event`)](event as never);
  }

  /**
   * Watching a size has a cost, so only the widgets that can notice get resize events.
   * @internal
   */
  protected get wantsResizeEvents(): boolean {
    return this[HANDLES_RESIZE] || this.#filters.some((filter) => !filter.ignoresResize);
  }

  /** @internal */
  get [HANDLES_RESIZE](): boolean {
    return this.resizeEvent !== EventReceiver.prototype.resizeEvent;
  }

  /** Bring the DOM into line with the widget's state here. `update()` asks for this call. */
  protected paintEvent(_event: WidgetEvent): void {}

  /** The widget has its first size, or a new one. */
  protected resizeEvent(_event: WidgetResizeEvent): void {}

  /** The widget has become visible: it is in the page, and nothing there hides it. */
  protected showEvent(_event: WidgetEvent): void {}

  /** It was hidden, also by the page, or destroyed or taken out. Stop timers and listeners here. */
  protected hideEvent(_event: WidgetEvent): void {}

  /** `close()` was called. Ignore the event to stay open. It may be `async`, to ask first. */
  protected closeEvent(_event: WidgetEvent): void | Promise<void> {}

  protected focusInEvent(_event: WidgetEvent): void {}

  protected focusOutEvent(_event: WidgetEvent): void {}

  /** The widget that accepts a press gets the moves and the release, wherever they happen. */
  protected mousePressEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  /** Stands for the second press of a double click, and by default acts as one. */
  protected mouseDoubleClickEvent(event: WidgetMouseEvent): void {
    this.mousePressEvent(event);
  }

  protected mouseMoveEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  protected mouseReleaseEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  /** An accepted press gets no release: the finger began to scroll, or the window lost focus. */
  protected mouseCancelEvent(_event: WidgetMouseEvent): void {}

  /** Accepting it keeps the browser's menu away. */
  protected contextMenuEvent(event: WidgetMouseEvent): void {
    event.ignore();
  }

  protected keyPressEvent(event: WidgetKeyEvent): void {
    event.ignore();
  }

  protected keyReleaseEvent(event: WidgetKeyEvent): void {
    event.ignore();
  }
}
