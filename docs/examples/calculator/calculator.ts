import { BaseObject, Signal } from 'slotkit';
import { tidy } from './tidy.js';

const DIGITS = 12;
const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => tidy(a + b, a, b)],
  ['−', (a, b) => tidy(a - b, a, b)],
  ['×', (a, b) => tidy(a * b)],
  ['÷', (a, b) => tidy(a / b)],
]);

/** Like `QString::number(value, 'g', DIGITS)`. */
function format(value: number): string {
  if (!Number.isFinite(value)) return 'Error';
  const rounded = Number(value.toPrecision(DIGITS));
  const fits = Math.abs(rounded) < 10 ** DIGITS;
  return fits ? String(rounded) : rounded.toExponential();
}

/** A pocket calculator's insides. It works from left to right. */
export class Calculator extends BaseObject {
  readonly displayChanged = new Signal<string>(this);
  /** The number that is being typed, or `null` while the total shows. */
  #entry: string | null = null;
  #total = 0;
  /** The operation that waits for its second number. */
  #pending: ((a: number, b: number) => number) | undefined;

  /** Takes what is written on a key. */
  press(key: string): void {
    if (key === 'C' || !Number.isFinite(this.#total)) this.#clear();
    const isSign = key === '±' || (key === '−' && this.#awaitsNumber);
    if (/^[\d.]$/.test(key)) this.#type(key);
    else if (key === '⌫') this.#erase();
    else if (isSign) this.#negate();
    else this.#operate(key);
    this.displayChanged.emit(this.#entry ?? format(this.#total));
  }

  /** Whether an operator has been pressed, and no digit since. */
  get #awaitsNumber(): boolean {
    return this.#pending !== undefined && !/\d/.test(this.#entry ?? '');
  }

  #clear(): void {
    this.#entry = null;
    this.#total = 0;
    this.#pending = undefined;
  }

  #type(key: string): void {
    const entry = this.#entry === '-' ? '-0' : (this.#entry ?? '0');
    if (key === '.' && entry.includes('.')) return;
    if (entry.replace(/\D/g, '').length === DIGITS) return;
    this.#entry = (entry + key).replace(/^(-?)0(?=\d)/, '$1');
  }

  #erase(): void {
    if (this.#entry === null) return;
    const rest = this.#entry.slice(0, -1);
    this.#entry = /\d/.test(rest) ? rest : '0';
  }

  #negate(): void {
    // After an operator, the sign belongs to the number that comes next.
    if (this.#awaitsNumber) this.#entry = this.#entry ? null : '-';
    else if (this.#entry === null) this.#total = -this.#total;
    else this.#entry = `-${this.#entry}`.replace('--', '');
  }

  #operate(key: string): void {
    if (this.#entry !== null && !this.#awaitsNumber) {
      const operand = Number(this.#entry);
      this.#total = this.#pending?.(this.#total, operand) ?? operand;
    }
    this.#entry = null;
    this.#pending = OPERATIONS.get(key);
  }
}
