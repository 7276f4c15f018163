import { Signal } from '../../core/signal.js';
import { contentSize } from '../../widget/content-size.js';
import type { Size } from '../../widget/size-policy.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { svgNode } from '../../widget/dom.js';
import { checkNumber, splitArguments } from '../arguments.js';
import { Frame } from './frame.js';
import styles from './lcd-number.css?inline';

const DIGIT_WIDTH = 15;
const DIGIT_HEIGHT = 24;

/** The seven segments by their usual letters: clockwise from the top, and then the middle. */
const SEGMENTS: Record<string, string> = {
  a: 'm4.6 2h5.8',
  b: 'm12.2 3.8v6.4',
  c: 'm12.2 13.8v6.4',
  d: 'm4.6 22h5.8',
  e: 'm2.8 13.8v6.4',
  f: 'm2.8 3.8v6.4',
  g: 'm4.6 12h5.8',
  // A decimal point, and the dots of a colon.
  p: 'm7.5 22h.01',
  q: 'm7.5 7h.01m0 10h.01',
};

/** The characters that have a shape, and their shapes in the same order. */
const CHARACTERS = "0123456789-.:'ABCDEFHLOPRSUYhou";
const SHAPES =
  'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g p q abfg abcefg cdefg adef bcdeg ' +
  'adefg aefg bcefg def abcdef abefg eg acdfg bcdef bcdfg cefg cdeg cde';

function outline(text: string): string {
  return text.replace(/./gs, (character, place: number) => {
    const known = CHARACTERS.includes(character) ? character : character.toUpperCase();
    const lit = SHAPES.split(' ')[CHARACTERS.indexOf(known)] ?? '';
    return lit.replace(/./g, (segment) => `M${place * DIGIT_WIDTH} 0${SEGMENTS[segment]}`);
  });
}

/** C's `%g`. Qt has no segments for the plus of an exponent, and puts a blank before the `e`. */
function withPrecision(value: number, precision: number): string {
  const [mantissa, power] = value
    .toExponential(precision - 1)
    .split('e')
    .map(Number);
  if (power >= -4 && power < precision) return String(Number(value.toPrecision(precision)));
  return `${mantissa}${power < 0 ? 'e-' : ' e'}${String(Math.abs(power)).padStart(2, '0')}`;
}

/** A whole number in full, and any other with as many digits as fit. `null` if it does not fit. */
function fit(value: number, places: number): string | null {
  const isWhole = Number.isSafeInteger(value);
  for (let precision = places; precision > 0 && Number.isFinite(value); precision--) {
    const text = isWhole ? String(value) : withPrecision(value, precision);
    if (text.length <= places) return text;
  }
  return null;
}

/** Qt's `QLCDNumber`: seven-segment digits in the colour of the text, which fill the widget. */
export class LcdNumber extends Frame {
  static override className = 'LcdNumber';
  static override styles = styles;

  /** `display()` was given a number that does not fit, and the digits stay as they were. */
  readonly overflow = new Signal(this);
  #digitCount = 5;
  #value = 0;
  #text = '0';
  #isZeroPadded = false;

  constructor(digitCount: number | Widget | null = 5, parent: Widget | null = null) {
    const [count, owner] = splitArguments<number>(digitCount, parent, 5);
    super(owner);
    this.setDigitCount(count);
    this.setAccessibleRole('img');
    this.setAccessibleName('');
  }

  get digitCount(): number {
    return this.#digitCount;
  }

  /** As in Qt, the count is brought into 0 to 99. */
  setDigitCount(count: number): void {
    this.#digitCount = Math.min(Math.max(checkNumber(count, 'setDigitCount'), 0), 99);
    this.update();
  }

  /** Fills the places before a number with zeros, like a counter. Qt has only blanks. */
  setZeroPadded(padded: boolean): void {
    this.#isZeroPadded = padded;
    this.update();
  }

  /** 0 for a text that is no number. */
  get value(): number {
    return this.#value;
  }

  get intValue(): number {
    return Math.round(this.value);
  }

  checkOverflow(value: number): boolean {
    return fit(value, this.#digitCount) === null;
  }

  /**
   * A point or a colon takes a place of its own. Of a text such as `12:30` that is too long, the
   * end shows. A character that seven segments cannot show is a blank.
   */
  display(value: number | string): void {
    const text = typeof value === 'string' ? value : fit(value, this.#digitCount);
    this.#value = Number(value) || 0;
    if (text === null) {
      this.overflow.emit();
    } else if (text !== this.#text) {
      this.#text = text;
      this.update();
    }
  }

  /** A screen reader hears the name and then the number. */
  override setAccessibleName(name: UiText): void {
    super.setAccessibleName(() => [textOf(name), this.#text].filter(Boolean).join(': ') || '-');
  }

  override sizeHint(): Size | null {
    return contentSize(this);
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const text = this.#padded();
    const svg = svgNode(
      'svg',
      { viewBox: `0 0 ${text.length * DIGIT_WIDTH} ${DIGIT_HEIGHT}` },
      svgNode('path', { d: outline(text) }),
    );
    svg.style.containIntrinsicWidth = `${text.length}em`;
    this.replaceChildren(svg);
  }

  #padded(): string {
    const places = this.#digitCount;
    const zeros = this.#isZeroPadded ? '0'.repeat(Math.max(places - this.#text.length, 0)) : '';
    const text = this.#text.replace(/^-?(?=\d)/, (sign) => sign + zeros).padStart(places);
    return text.slice(text.length - places);
  }
}
