import { BaseObject } from '../../core/base-object.js';
import { isObject } from '../../core/signal.js';
import { checkKeyword, checkNumber } from '../arguments.js';
import { marksAround, toPlainNumber, writeTypedNumber } from './typed-number.js';

/** `Intermediate` text is not acceptable yet, but further typing may make it so. */
export type ValidatorState = 'Invalid' | 'Intermediate' | 'Acceptable';

/** Qt's `QValidator`, for a `LineEdit`. */
export abstract class Validator extends BaseObject {
  static override className = 'Validator';

  abstract validate(input: string): ValidatorState;

  /** Returns an acceptable text for `input` if it can. It is asked when the user is done. */
  fixup(input: string): string {
    return input;
  }

  /**
   * What the user has typed into `field`, as the program reads it, or `null` if that is unclear.
   * @internal
   */
  fromTyped?(typed: string, field: Element): string | null;

  /**
   * The program's text as the user would type it.
   * @internal
   */
  toTyped?(text: string, field: Element): string;
}

/** A constructor's arguments may stop early, and end with the parent. */
type Argument<T> = T | BaseObject | null;

const parentAmong = (args: unknown[]): BaseObject | null => args.find(isObject) ?? null;

const given = <T>(argument: Argument<T> | undefined, fallback: T): T =>
  isObject(argument) ? fallback : (argument ?? fallback);

/**
 * What the validators of numbers share. They judge numbers as JavaScript writes them, and so does
 * their field's `text`. The user sees and types the decimal mark of the page's language.
 */
export abstract class NumberValidator extends Validator {
  #bottom = -Infinity;
  #top = Infinity;

  get bottom(): number {
    return this.#bottom;
  }

  get top(): number {
    return this.#top;
  }

  setRange(bottom: number, top: number): void {
    [this.#bottom, this.#top] = [bottom, top].map((end) => checkNumber(end, 'setRange'));
  }

  setBottom(bottom: number): void {
    this.setRange(bottom, this.#top);
  }

  setTop(top: number): void {
    this.setRange(this.#bottom, top);
  }

  /** @internal */
  override fromTyped(typed: string, field: Element): string | null {
    return toPlainNumber(typed, marksAround(field), this.mostDecimals);
  }

  /** @internal */
  override toTyped(text: string, field: Element): string {
    return this.validate(text) === 'Invalid' ? text : writeTypedNumber(text, field);
  }

  /** @internal */
  protected get mostDecimals(): number {
    return 0;
  }

  /** @internal */
  protected hasWrongSign(input: string): boolean {
    return input.startsWith('-') ? this.#bottom >= 0 : input.startsWith('+') && this.#top < 0;
  }

  /** @internal */
  protected isInRange(value: number): boolean {
    return value >= this.#bottom && value <= this.#top;
  }
}

const digitsOf = (value: number): number => Math.floor(Math.log10(Math.max(Math.abs(value), 1)));

/** Qt's `QIntValidator`. Without a range it takes any 32-bit number. */
export class IntValidator extends NumberValidator {
  static override className = 'IntValidator';

  constructor(bottom?: Argument<number>, top?: Argument<number>, parent?: BaseObject | null) {
    super(parentAmong([bottom, top, parent]));
    this.setRange(given(bottom, -(2 ** 31)), given(top, 2 ** 31 - 1));
  }

  validate(input: string): ValidatorState {
    if (!/^[+-]?\d*$/.test(input) || this.hasWrongSign(input)) return 'Invalid';
    if (!/\d/.test(input)) return 'Intermediate';
    const value = Number(input);
    if (this.isInRange(value)) return 'Acceptable';
    // A positive number may still get a minus sign, or have a digit replaced.
    const isHopeless =
      value < 0
        ? value < this.bottom
        : value > this.top && -value < this.bottom && digitsOf(value) > digitsOf(this.top);
    return isHopeless ? 'Invalid' : 'Intermediate';
  }
}

export type Notation = 'StandardNotation' | 'ScientificNotation';

/** Qt's `QDoubleValidator`. With `decimals` of -1, as at first, it takes any number of them. */
export class DoubleValidator extends NumberValidator {
  static override className = 'DoubleValidator';

  #decimals = -1;
  #notation: Notation = 'ScientificNotation';

  constructor(
    bottom?: Argument<number>,
    top?: Argument<number>,
    decimals?: Argument<number>,
    parent?: BaseObject | null,
  ) {
    super(parentAmong([bottom, top, decimals, parent]));
    this.setRange(given(bottom, -Infinity), given(top, Infinity), given(decimals, -1));
  }

  override setRange(bottom: number, top: number, decimals = this.#decimals): void {
    super.setRange(bottom, top);
    this.setDecimals(decimals);
  }

  get decimals(): number {
    return this.#decimals;
  }

  setDecimals(decimals: number): void {
    this.#decimals = checkNumber(decimals, 'setDecimals');
  }

  /** @internal */
  protected override get mostDecimals(): number {
    return this.#decimals < 0 ? Infinity : this.#decimals;
  }

  /** At first an exponent is allowed, so no number is too long to be `Intermediate`. */
  setNotation(notation: Notation): void {
    const notations = ['StandardNotation', 'ScientificNotation'] as const;
    this.#notation = checkKeyword(notation, 'notation', notations);
  }

  validate(input: string): ValidatorState {
    const isStandard = this.#notation === 'StandardNotation';
    const match = /^[+-]?\d*(?:\.(\d*))?(e[+-]?\d*)?$/i.exec(input);
    if (!match || this.hasWrongSign(input)) return 'Invalid';
    const [, fraction = '', exponent] = match;
    if (fraction.length > this.mostDecimals) return 'Invalid';
    if (exponent && isStandard) return 'Invalid';
    const value = input ? Number(input) : NaN;
    if (Number.isFinite(value) && this.isInRange(value)) return 'Acceptable';
    const isTooLong = digitsOf(value) > Math.max(digitsOf(this.bottom), digitsOf(this.top));
    return isStandard && isTooLong ? 'Invalid' : 'Intermediate';
  }
}

/** A part of a pattern that takes no character, or else one that does, which is captured. */
const TOKEN =
  /\(\?<?[=!:]|\(\?<\w+>|\{\d+,?\d*\}|[()|*+?^$]|(\[(?:\\.|[^\]\\])*\]|\\(?:[pPu]\{.*?\}|k<\w+>|u\w{4}|x\w\w|c\w|.)|.)/gsu;

/** Qt's `QRegularExpressionValidator`. The whole text has to match. */
export class RegularExpressionValidator extends Validator {
  static override className = 'RegularExpressionValidator';

  #expression = /(?:)/;

  constructor(expression?: Argument<RegExp | string>, parent?: BaseObject | null) {
    super(parentAmong([expression, parent]));
    this.setRegularExpression(given<RegExp | string>(expression, ''));
  }

  get regularExpression(): RegExp {
    return this.#expression;
  }

  setRegularExpression(expression: RegExp | string): void {
    this.#expression = new RegExp(expression);
  }

  validate(input: string): ValidatorState {
    const { source, flags } = this.#expression;
    const matches = (pattern: string): boolean =>
      new RegExp(`^(?:${pattern})$`, flags.replace('m', '')).test(input);
    if (source === '(?:)' || matches(source)) return 'Acceptable';
    // JavaScript has no partial match, so each part is allowed to meet the end of the text instead.
    const partial = source.replace(TOKEN, (token, atom) => (atom ? `(?:${token}|$)` : token));
    return !input || matches(partial) ? 'Intermediate' : 'Invalid';
  }
}
