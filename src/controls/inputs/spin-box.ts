import { AbstractSpinBox } from './abstract-spin-box.js';

/** Qt's `QSpinBox`: a whole number in a range, at first 0 to 99. */
export class SpinBox extends AbstractSpinBox {
  static override className = 'SpinBox';
}
