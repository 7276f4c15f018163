import { svgNode } from '../../widget/dom.js';
import type { WidgetMouseEvent } from '../../widget/events.js';
import type { Size } from '../../widget/size-policy.js';
import { AbstractSlider } from './abstract-slider.js';
import styles from './dial.css?inline';

/** Closer notches would run together. */
const MAX_NOTCHES = 40;

/** Path data for the point at `radius` from the centre, `degrees` clockwise from twelve o'clock. */
function pointAt(degrees: number, radius: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${radius * Math.sin(radians)} ${-radius * Math.cos(radians)}`;
}

/** Qt's `QDial`: a round slider. Keys and screen readers work on an unseen native one. */
export class Dial extends AbstractSlider {
  static override className = 'Dial';
  static override styles = styles;

  readonly #notches = svgNode('path', { 'data-part': 'notches' });
  readonly #pointer = svgNode('path', { 'data-part': 'pointer' });
  readonly #face = svgNode(
    'svg',
    { viewBox: '-50 -50 100 100', 'aria-hidden': 'true' },
    this.#notches,
    svgNode('circle', { r: 38 }),
    this.#pointer,
  );
  #wrapping = false;
  #notchesVisible = false;

  get wrapping(): boolean {
    return this.#wrapping;
  }

  /** The scale then goes all the way round, and its two ends meet at the bottom. */
  setWrapping(wrapping: boolean): void {
    this.#wrapping = wrapping;
    this.update();
  }

  get notchesVisible(): boolean {
    return this.#notchesVisible;
  }

  setNotchesVisible(visible: boolean): void {
    this.#notchesVisible = visible;
    this.update();
  }

  override sizeHint<Hint extends Size = Size>(): NoInfer<Hint>;
  override sizeHint(): Size {
    return { width: 100, height: 100 };
  }

  protected override boundValue(value: number): number {
    const [whole, span] = [this.roundValue(value), this.maximum - this.minimum];
    const isOutside = whole < this.minimum || whole > this.maximum;
    if (!this.#wrapping || !isOutside || span === 0) return super.boundValue(whole);
    return this.minimum + ((((whole - this.minimum) % span) + span) % span);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    if (!this.#face.parentNode) this.append(this.#face);
    const ray = (value: number, from: number, to: number): string =>
      `M${pointAt(this.#angleOf(value), from)}L${pointAt(this.#angleOf(value), to)}`;
    const notches = this.#notchesVisible ? this.#notchValues() : [];
    this.#notches.setAttribute('d', notches.map((value) => ray(value, 43, 48)).join(''));
    this.#pointer.setAttribute('d', ray(this.value, 17, 30));
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    if (event.button !== 'left') {
      event.ignore();
      return;
    }
    // Left to itself, the browser would take the focus away again, and start to select text.
    event.native.preventDefault();
    this.focus({ preventScroll: true });
    // As in Qt, the jump to the pointer comes before the drag, and is no part of it.
    this.setValue(this.#valueAt(event));
    this.setSliderDown(true);
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (this.isSliderDown) this.slideTo(this.#valueAt(event));
    else event.ignore();
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    if (event.button === 'left') this.setSliderDown(false);
    else event.ignore();
  }

  protected override mouseCancelEvent(): void {
    this.setSliderDown(false);
  }

  /** The degrees from the minimum to the maximum, half of them on each side of twelve o'clock. */
  get #sweep(): number {
    return this.#wrapping ? 360 : 300;
  }

  #angleOf(value: number): number {
    return ((value - this.minimum) / (this.maximum - this.minimum || 1) - 0.5) * this.#sweep;
  }

  #valueAt(event: WidgetMouseEvent): number {
    const { x, y } = event.positionIn(this);
    const degrees = (Math.atan2(x - this.width / 2, this.height / 2 - y) * 180) / Math.PI;
    const share = degrees / this.#sweep + 0.5;
    return this.boundValue(this.minimum + share * (this.maximum - this.minimum));
  }

  /** Both ends, and between them a notch every so many single steps. */
  #notchValues(): number[] {
    const [span, step] = [this.maximum - this.minimum, this.singleStep || 1];
    const gap = step * Math.max(1, Math.ceil(span / step / MAX_NOTCHES));
    const count = Math.round(span / gap);
    return [...Array.from({ length: count }, (_, i) => this.minimum + i * gap), this.maximum];
  }
}
