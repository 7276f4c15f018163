import { allowFields } from '../../widget/added-members.js';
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
  a: 'm5 2h5',
  b: 'm12.2 4.2v5.6',
  c: 'm12.2 14.2v5.6',
  d: 'm5 22h5',
  e: 'm2.8 14.2v5.6',
  f: 'm2.8 4.2v5.6',
  g: 'm5 12h5',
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

/** Qt's `QLCDNumber`: seven-segment digits in the colour of the text, which fill the widget. */
export class LcdNumber extends Frame {
  static override className = 'LcdNumber';
  static override styles = styles;

  #digitCount: number;
  #shown: number | string = 0;
  #isZeroPadded = true;

  /** A number or a text that needs more than `digitCount` places gets them. */
  constructor(digitCount: number | Widget | null = 5, parent: Widget | null = null) {
    const [count, owner] = splitArguments<number>(digitCount, parent, 5);
    super(owner);
    allowFields(LcdNumber, 'digitCount', 'intValue');
    this.#digitCount = checkNumber(count, 'LcdNumber');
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

  /** Without it, a number is padded with blanks, as in Qt. */
  setZeroPadded(padded: boolean): void {
    this.#isZeroPadded = padded;
    this.update();
  }

  /** 0 for a text that is no number. */
  get value(): number {
    return Number(this.#shown) || 0;
  }

  get intValue(): number {
    return Math.round(this.value);
  }

  /**
   * A number is rounded, and padded with zeros. A text such as `12:30` or `3.14` is padded with
   * blanks, and a character that seven segments cannot show is a blank too.
   */
  display(value: number | string): void {
    const shown = typeof value === 'string' ? value : Math.round(value);
    if (shown === this.#shown) return;
    if (typeof shown === 'number' && !Number.isSafeInteger(shown)) return;
    this.#shown = shown;
    this.update();
  }

  /** A screen reader hears the name and then the number. */
  override setAccessibleName(name: UiText): void {
    super.setAccessibleName(
      () => [textOf(name), String(this.#shown)].filter(Boolean).join(': ') || '-',
    );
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
      svgNode('path', { d: outline(text.replace(/[^.:]/gs, '8')), opacity: 0.1 }),
      svgNode('path', { d: outline(text) }),
    );
    svg.style.containIntrinsicWidth = `${text.length}em`;
    this.replaceChildren(svg);
  }

  #padded(): string {
    const shown = this.#shown;
    if (typeof shown === 'string' || !this.#isZeroPadded)
      return String(shown).padStart(this.#digitCount);
    const sign = shown < 0 ? '-' : '';
    return sign + String(Math.abs(shown)).padStart(this.#digitCount - sign.length, '0');
  }
}
