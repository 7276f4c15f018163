import { Signal } from '../../core/signal.js';
import { htmlNode, isRightToLeft } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { RangeControl } from '../range-control.js';

/** Qt's `QAbstractSlider`: a whole number in a range, which the user moves by pointer or by key. */
export abstract class AbstractSlider extends RangeControl<HTMLInputElement> {
  static override className = 'AbstractSlider';

  readonly rangeChanged = new Signal<{ min: number; max: number }>(this);
  /** Emitted before `valueChanged` when the user moves the slider, by pointer or by key. */
  readonly sliderMoved = new Signal<number>(this);
  readonly sliderPressed = new Signal(this);
  readonly sliderReleased = new Signal(this);
  #singleStep = 1;
  #pageStep = 10;
  #isSliderDown = false;

  constructor(parent: Widget | null = null) {
    super(htmlNode('input', { type: 'range', max: 99, value: 0 }), parent);
    this.native.oninput = () => this.slideTo(this.native.valueAsNumber);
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
    else this.slideTo(this.boundValue(this.value + step));
  }

  /** Takes a value that the user has chosen. */
  protected slideTo(value: number): void {
    if (value === this.value) return;
    this.sliderMoved.emit(value);
    this.setValue(value);
  }

  protected setSliderDown(isDown: boolean): void {
    if (isDown === this.#isSliderDown) return;
    this.#isSliderDown = isDown;
    (isDown ? this.sliderPressed : this.sliderReleased).emit();
  }
}
