import { htmlNode, Widget, type BaseObject } from 'slotkit';
import { labelOf } from '../model/names.js';
import styles from './outline.css?inline';

/**
 * A frame that follows a widget around the page, like `QFocusFrame`. It floats in the browser's top
 * layer, so nothing clips it and the widget itself is not touched.
 */
export class Outline extends Widget {
  static override className = 'InspectorOutline';
  static override styles = styles;

  readonly #frame = htmlNode('div', { class: 'outline', popover: 'manual', 'aria-hidden': 'true' });
  #widget: Widget | null = null;
  #cancelFrame: (() => void) | undefined;

  /** An object that is no widget has no place in the page, and gets no frame. */
  setObject(object: BaseObject | null): void {
    this.#widget = object instanceof Widget ? object : null;
    this.update();
  }

  protected override paintEvent(): void {
    this.#cancelFrame?.();
    if (!this.#frame.parentNode) this.append(this.#frame);
    const box = this.#widget?.getBoundingClientRect();
    this.#frame.togglePopover(box !== undefined && box.width + box.height > 0);
    if (!this.#widget || !box) return;
    this.#frame.dataset.label = labelOf(this.#widget);
    for (const side of ['left', 'top', 'width', 'height'] as const) {
      this.#frame.style[side] = `${box[side]}px`;
    }
    // No event tells that an element has moved.
    const page = this.ownerDocument.defaultView ?? window;
    const frame = page.requestAnimationFrame(() => this.update());
    this.#cancelFrame = () => page.cancelAnimationFrame(frame);
  }
}
