import { Signal } from '../core/signal.js';
import { checkNumber } from './arguments.js';
import { Control } from './control.js';

/** What sliders, spin boxes and progress bars share: a value in a range, at first 0 to 99. */
export abstract class RangeControl<Native extends HTMLElement> extends Control<Native> {
  static override className = 'RangeControl';

  /** Emitted on every change, by the user or by the program. */
  readonly valueChanged = new Signal<number>(this);
  #value = 0;
  #minimum = 0;
  #maximum = 99;

  get value(): number {
    return this.#value;
  }

  get minimum(): number {
    return this.roundValue(this.#minimum);
  }

  get maximum(): number {
    return this.roundValue(this.#maximum);
  }

  /** Rounds the value and brings it into range. */
  setValue(value: number): void {
    this.storeValue(this.boundValue(checkNumber(value, 'setValue')));
  }

  /** A `maximum` below `minimum` is raised to it. */
  setRange(minimum: number, maximum: number): void {
    const before = [this.minimum, this.maximum];
    const [low, high] = [minimum, maximum].map((end) => checkNumber(end, 'setRange'));
    [this.#minimum, this.#maximum] = [low, Math.max(low, high)];
    this.applyRange(this.minimum !== before[0] || this.maximum !== before[1]);
  }

  /** Pushes the maximum along if it has to. */
  setMinimum(minimum: number): void {
    this.setRange(checkNumber(minimum, 'setMinimum'), this.#maximum);
  }

  /** Pushes the minimum along if it has to. */
  setMaximum(maximum: number): void {
    this.setRange(Math.min(this.#minimum, checkNumber(maximum, 'setMaximum')), maximum);
  }

  /** The nearest number that the control can hold, whatever its range. */
  protected roundValue(value: number): number {
    // Adding 0 turns -0 into 0.
    return Math.round(value) + 0;
  }

  protected boundValue(value: number): number {
    return Math.min(Math.max(this.roundValue(value), this.minimum), this.maximum);
  }

  /** Takes the value as it is, and announces a change. */
  protected storeValue(value: number, isSilent = false): void {
    if (value === this.#value) return;
    this.#value = value;
    this.update();
    if (!isSilent) this.valueChanged.emit(value);
  }

  /** Brings the value into line with a range that has just been set. */
  protected abstract applyRange(hasChanged: boolean): void;
}
