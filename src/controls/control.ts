import { contentSize } from '../widget/content-size.js';
import type { WidgetEvent } from '../widget/events.js';
import { px } from '../widget/inline-styles.js';
import type { Size } from '../widget/size-policy.js';
import { Widget } from '../widget/widget.js';
import styles from './control.css?inline';

type NativeControl = HTMLButtonElement | HTMLInputElement | HTMLSelectElement;

/**
 * A widget around one native element, which brings its keyboard and screen-reader support. To wrap
 * one of your own, pass it to `super()`, and turn its events into signals. The element takes the
 * widget's focus, name and enabled state. An override of `paintEvent()` must call this one.
 */
export class Control<Native extends HTMLElement = NativeControl> extends Widget {
  static override className = 'Control';
  static override styles = styles;

  /** The native element, for attributes that the control has no method for. */
  readonly native: Native;

  constructor(native: Native, parent: Widget | null = null) {
    if (!(native as Partial<Native> | undefined)?.tagName || native instanceof Widget) {
      throw new TypeError("A Control wraps an element: write super(htmlNode('input'), parent).");
    }
    super(parent);
    this.native = native;
    // After Back or a reload, the browser would put an old value in, and no signal would tell.
    if ('form' in native && !native.hasAttribute('autocomplete')) {
      native.setAttribute('autocomplete', 'off');
    }
  }

  /** The size of the content. A subclass can build on it, and may itself return `null`. */
  override sizeHint<Hint extends Size = Size>(): NoInfer<Hint>;
  override sizeHint(): Size | null;
  override sizeHint(): Size {
    return contentSize(this);
  }

  protected override get focusElement(): HTMLElement {
    return this.native;
  }

  protected override paintEvent(): void {
    if (!this.contains(this.native)) this.append(this.native);
    if ('disabled' in this.native) this.native.disabled = !this.isEnabled;
  }

  override event(event: WidgetEvent): boolean {
    if (event.type === 'layoutRequest') this.#paintRoom();
    return super.event(event);
  }

  /** Tells the style sheet how much room there is, so that padding gives way before text does. */
  #paintRoom(): void {
    const geometry = this.widgetGeometry;
    for (const axis of ['width', 'height'] as const) {
      const given = geometry.placedBy ? undefined : geometry.place?.[axis];
      this.style.setProperty(`--sk-room-${axis}`, px(given ?? geometry[axis].max));
    }
  }
}
