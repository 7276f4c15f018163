import { Signal } from '../core/signal.js';
import type { Widget } from '../widget/widget.js';
import { Control } from './control.js';
import { htmlNode } from './dom.js';

/** Qt's `QSpinBox`: a whole number in a range, at first 0 to 99. */
export class SpinBox extends Control<HTMLInputElement> {
  static override className = 'SpinBox';

  /** Emitted on every change, which includes each keystroke that leaves a number in range. */
  readonly valueChanged = new Signal<number>(this);
  #value = 0;

  constructor(parent: Widget | null = null) {
    super(htmlNode('input', { type: 'number', min: 0, max: 99, value: 0, required: '' }), parent);
    this.setSizePolicy('Minimum', 'Fixed');
    this.native.oninput = () => {
      if (this.hasAcceptableInput) this.#store(this.native.valueAsNumber);
    };
    // "1" may be on its way to "15", so the text is corrected only when the user is done with it.
    this.native.onchange = () => this.setValue(this.native.valueAsNumber);
  }

  get value(): number {
    return this.#value;
  }

  get minimum(): number {
    return Number(this.native.min);
  }

  get maximum(): number {
    return Number(this.native.max);
  }

  /** Whether the text, as typed so far, is a whole number in range. */
  get hasAcceptableInput(): boolean {
    return this.native.validity.valid;
  }

  /** Rounds the value and brings it into range. */
  setValue(value: number): void {
    const wanted = Number.isNaN(value) ? this.#value : Math.round(value);
    const allowed = Math.min(Math.max(wanted, this.minimum), this.maximum);
    this.native.value = String(allowed);
    this.#store(allowed);
  }

  setRange(minimum: number, maximum: number): void {
    this.native.min = String(minimum);
    this.native.max = String(Math.max(minimum, maximum));
    this.setValue(this.#value);
  }

  #store(value: number): void {
    if (value === this.#value) return;
    this.#value = value;
    this.valueChanged.emit(value);
  }
}
