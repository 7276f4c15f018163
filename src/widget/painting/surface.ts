import { htmlNode } from '../dom.js';
import type { WidgetEvent } from '../events.js';
import { Widget } from '../widget.js';
import { checkColor, colorAt, isThemed } from './css-color.js';
import { MAX_SIDE, type PaintEngine } from './paint-engine.js';

const surfaces = /* @__PURE__ */ new WeakMap<Widget, Surface>();

/**
 * The canvas of a widget that uses a `Painter`. It lies out of the flow, under the child widgets.
 * As an event filter, it erases itself before each paint and asks for one when its pixels are off.
 */
export class Surface implements PaintEngine {
  /** The surface of `widget`, ready for this paint. */
  static of(widget: Widget): Surface {
    const surface = surfaces.get(widget) ?? new Surface(widget);
    // A `paintEvent()` that sets the widget's content takes the canvas out.
    const { box } = widget.widgetGeometry;
    if (!surface.#frame.parentNode) (box.shadowRoot ?? box).append(surface.#frame);
    return surface;
  }

  readonly isDestroyed = false;
  readonly context: CanvasRenderingContext2D;
  /** Device pixels to one CSS pixel. */
  ratio = 1;
  readonly #canvas = htmlNode('canvas');
  /** It clips the canvas, which is a whole number of device pixels, to the widget. */
  readonly #frame = htmlNode('div', { 'aria-hidden': 'true' }, this.#canvas);
  #watching: AbortController | undefined;

  private constructor(widget: Widget) {
    this.context = this.#canvas.getContext('2d') as CanvasRenderingContext2D;
    this.#frame.style.cssText = 'position:absolute;inset:0;contain:strict;pointer-events:none';
    // Over a control's native element, which would hide it.
    this.#frame.style.zIndex = 'native' in widget ? '0' : '-1';
    widget.widgetGeometry.box.style.isolation = 'isolate';
    // As in Qt, a finger drags on a picture that follows the mouse. A browser would scroll.
    const handlerOf = (one: Widget): unknown => Reflect.get(one, 'mouseMoveEvent');
    if (handlerOf(widget) !== handlerOf(Widget.prototype)) widget.style.touchAction = 'pinch-zoom';
    surfaces.set(widget, this);
    widget.installEventFilter(this);
    this.#prepare(widget);
  }

  eventFilter(widget: Widget, { type }: WidgetEvent): boolean {
    if (type === 'paint') this.#prepare(widget);
    else if (type === 'resize' || type === 'show') widget.update();
    else if (type === 'hide') this.#watching?.abort();
    return false;
  }

  resolve(color: string): string {
    return isThemed(checkColor(color)) ? colorAt(this.#canvas, color) : color;
  }

  #prepare(widget: Widget): void {
    const canvas = this.#canvas;
    const view = widget.ownerDocument.defaultView ?? window;
    const { box } = widget.widgetGeometry;
    const { offsetWidth: width, offsetHeight: height, clientLeft, clientTop } = box;
    const wanted = view.devicePixelRatio * (widget.currentCSSZoom || 1);
    // A widget that is too large for a canvas gets a coarser one.
    this.ratio = Math.min(wanted, MAX_SIDE / Math.max(width, height));
    // Setting the size erases the canvas too.
    canvas.width = Math.ceil(width * this.ratio);
    canvas.height = Math.ceil(height * this.ratio);
    canvas.style.cssText = `position:absolute;left:${-clientLeft}px;top:${-clientTop}px;max-width:none;width:${canvas.width / this.ratio}px;height:${canvas.height / this.ratio}px`;
    box.toggleAttribute('data-sk-canvas', true);
    if (widget.isVisible) this.#watchScreen(widget, view);
  }

  /** Asks for a paint when the pixel ratio or the user's colours change. */
  #watchScreen(widget: Widget, view: Window): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const ratio = `resolution:${view.devicePixelRatio}dppx`;
    for (const query of [ratio, 'prefers-color-scheme:dark', 'forced-colors:active']) {
      view.matchMedia(`(${query})`).addEventListener('change', () => widget.update(), { signal });
    }
  }
}
