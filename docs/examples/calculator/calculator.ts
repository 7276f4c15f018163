import { BaseObject, Signal } from 'slotkit';

const DIGITS = 12;
const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['+', (a, b) => a + b],
  ['−', (a, b) => a - b],
  ['×', (a, b) => a * b],
  ['÷', (a, b) => a / b],
]);

function format(value: number): string {
  if (!Number.isFinite(value)) return 'Error';
  return String(Number(value.toPrecision(DIGITS)));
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
    if (/^[\d.]$/.test(key)) this.#type(key);
    else if (key === '⌫') this.#erase();
    else if (key === '±') this.#negate();
    else this.#operate(key);
    this.displayChanged.emit(this.#entry ?? format(this.#total));
  }

  #clear(): void {
    this.#entry = null;
    this.#total = 0;
    this.#pending = undefined;
  }

  #type(key: string): void {
    const entry = this.#entry ?? '0';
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
    if (this.#pending) this.#entry ??= '0';
    if (this.#entry === null) this.#total = -this.#total;
    else this.#entry = `-${this.#entry}`.replace('--', '');
  }

  #operate(key: string): void {
    if (this.#entry !== null) {
      const operand = Number(this.#entry);
      this.#total = this.#pending?.(this.#total, operand) ?? operand;
    }
    this.#entry = null;
    this.#pending = OPERATIONS.get(key);
  }
}
