import type { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { AbstractSpinBox } from './abstract-spin-box.js';

/** A double has no more decimal digits than this to offer. */
const MOST_DECIMALS = 15;

/** Qt's `QDoubleSpinBox`: a number with two decimals, at first in 0 to 99.99. */
export class DoubleSpinBox extends AbstractSpinBox {
  static override className = 'DoubleSpinBox';

  #decimals = 2;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setRange(0, 99.99);
  }

  get decimals(): number {
    return this.#decimals;
  }

  /** The value and the ends of the range are rounded to this many places, from 0 to 15. */
  setDecimals(decimals: number): void {
    const places = Math.round(checkNumber(decimals, 'setDecimals'));
    this.#decimals = Math.min(Math.max(places, 0), MOST_DECIMALS);
    this.applyRange();
  }

  protected override get decimalPlaces(): number {
    return this.#decimals;
  }

  protected override roundValue(value: number): number {
    return Number(value.toFixed(this.#decimals)) + 0;
  }
}
