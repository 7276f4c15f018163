import { WidgetResizeEvent } from './events.js';
import { paintNow } from './paint-queue.js';
import type { Size } from './size-policy.js';
import type { Widget } from './widget.js';

/** Sends a widget its resize events while it is in the page. */
export class SizeWatcher {
  /** Whether `paintEvent()` has read the widget's size, and so must run again on a resize. */
  repaints = false;
  #observer: ResizeObserver | undefined;

  constructor(
    private readonly widget: Widget,
    /** Whether the widget has a `resizeEvent()` of its own. */
    private readonly isHandled: boolean,
  ) {}

  start(): void {
    const { widget } = this;
    if (this.#observer || !widget.isConnected) return;
    const view = widget.ownerDocument.defaultView ?? window;
    this.#observer = new view.ResizeObserver(([{ contentRect }]) => this.#resized(contentRect));
    this.#observer.observe(widget.widgetGeometry.box);
  }

  stop(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  #resized({ width, height }: Size): void {
    const { widget } = this;
    // To the browser, hiding is shrinking to nothing.
    if (!widget.isVisible || !widget.widgetGeometry.box.checkVisibility()) return;
    widget.sendEvent(new WidgetResizeEvent({ width, height }));
    if (this.repaints) widget.update();
    if (this.repaints || this.isHandled) this.#containDrawing();
  }

  /**
   * A drawing that is made at the widget's size would hold the widget at that size, or push it to a
   * larger one. So it stops counting as content, on the axes where the size comes from outside.
   */
  #containDrawing(): void {
    const { widget } = this;
    const { style, offsetWidth, offsetHeight, widgetGeometry: geometry } = widget;
    if (geometry.layout || style.contain === 'size') return;
    paintNow();
    const drawing = widget.querySelector(':scope > :is(svg, canvas)');
    if (!drawing || getComputedStyle(drawing).position === 'absolute') return;
    const [across, down] = [geometry.extent('width'), geometry.extent('height')];
    for (const contain of ['size', 'inline-size', '']) {
      style.contain = contain;
      const keepsWidth = across.expands ? widget.clientWidth : widget.offsetWidth === offsetWidth;
      const keepsHeight = down.expands ? widget.clientHeight : widget.offsetHeight === offsetHeight;
      if (keepsWidth && (keepsHeight || contain !== 'size')) return;
    }
  }
}
