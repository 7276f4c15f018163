import { Signal } from '../../core/signal.js';
import { htmlNode, isRightToLeft } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { checkNumber, splitArguments } from '../arguments.js';
import { orient, type Orientation } from '../orientation.js';
import { RangeControl } from '../range-control.js';
import styles from '../track.css?inline';

/** Qt's `QSlider`: a whole number in a range. As in Qt, it is vertical unless you say otherwise. */
export class Slider extends RangeControl<HTMLInputElement> {
  static override className = 'Slider';
  static override styles = styles;

  readonly rangeChanged = new Signal<{ min: number; max: number }>(this);
  /** Emitted before `valueChanged` when the user moves the slider, by pointer or by key. */
  readonly sliderMoved = new Signal<number>(this);
  readonly sliderPressed = new Signal(this);
  readonly sliderReleased = new Signal(this);
  #orientation: Orientation;
  #singleStep = 1;
  #pageStep = 10;
  #isSliderDown = false;

  constructor(orientation?: Orientation | Widget | null, parent: Widget | null = null) {
    const [direction, owner] = splitArguments<Orientation>(orientation, parent, 'Vertical');
    super(htmlNode('input', { type: 'range', max: 99, value: 0 }), owner);
    this.#orientation = orient(this, direction, 'Fixed');
    this.native.oninput = () => this.#moveTo(this.native.valueAsNumber);
    this.native.onpointerdown = ({ button }) => this.#setDown(button === 0 && this.isEnabled);
    this.native.onpointerup = this.native.onpointercancel = () => this.#setDown(false);
  }

  get orientation(): Orientation {
    return this.#orientation;
  }

  /** Also sets the size policy, to expand along the slider. */
  setOrientation(orientation: Orientation): void {
    this.#orientation = orient(this, orientation, 'Fixed');
  }

  get singleStep(): number {
    return this.#singleStep;
  }

  /** How far an arrow key moves the slider. */
  setSingleStep(step: number): void {
    this.#singleStep = Math.abs(checkNumber(step, 'setSingleStep'));
  }

  get pageStep(): number {
    return this.#pageStep;
  }

  /** How far Page Up and Page Down move it. */
  setPageStep(step: number): void {
    this.#pageStep = Math.abs(checkNumber(step, 'setPageStep'));
  }

  get isSliderDown(): boolean {
    return this.#isSliderDown;
  }

  protected override applyRange(hasChanged: boolean): void {
    if (!hasChanged) return;
    this.update();
    this.rangeChanged.emit({ min: this.minimum, max: this.maximum });
    this.setValue(this.value);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { native, minimum, maximum, value } = this;
    Object.assign(native, { min: minimum, max: maximum, value });
    native.ariaOrientation = this.dataset.orientation = this.#orientation.toLowerCase();
  }

  /** The browser's own `step` would also keep the pointer to multiples of it. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const [single, page] = [this.#singleStep, this.#pageStep];
    const right = isRightToLeft(this) ? -single : single;
    const steps: Partial<Record<string, number>> = {
      ArrowUp: single,
      ArrowDown: -single,
      ArrowRight: right,
      ArrowLeft: -right,
      PageUp: page,
      PageDown: -page,
    };
    const step = steps[event.key];
    if (step === undefined || event.native.altKey) event.ignore();
    else this.#moveTo(this.boundValue(this.value + step));
  }

  #moveTo(value: number): void {
    if (value === this.value) return;
    this.sliderMoved.emit(value);
    this.setValue(value);
  }

  #setDown(isDown: boolean): void {
    if (isDown === this.#isSliderDown) return;
    this.#isSliderDown = isDown;
    (isDown ? this.sliderPressed : this.sliderReleased).emit();
  }
}
