import { textOf, type UiText } from '../widget/text.js';
import { Widget } from '../widget/widget.js';
import { svgNode } from './dom.js';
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
};

const DIGITS = 'abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg';

function outline(text: string): string {
  return text.replace(/./g, (character, place: number) => {
    const lit = character === '-' ? 'g' : DIGITS.split(' ')[Number(character)];
    return lit.replace(/./g, (segment) => `M${place * DIGIT_WIDTH} 0${SEGMENTS[segment]}`);
  });
}

/** Qt's `QLCDNumber`: a whole number in seven-segment digits, in the colour of the text. */
export class LcdNumber extends Widget {
  static override className = 'LcdNumber';
  static override styles = styles;

  readonly #digitCount: number;
  #value = 0;

  /** A number that needs more than `digitCount` places gets them. */
  constructor(digitCount = 5, parent: Widget | null = null) {
    super(parent);
    this.#digitCount = digitCount;
    this.setAccessibleRole('img');
    this.setAccessibleName('');
  }

  get value(): number {
    return this.#value;
  }

  display(value: number): void {
    const whole = Math.round(value);
    if (whole === this.#value || !Number.isSafeInteger(whole)) return;
    this.#value = whole;
    this.update();
  }

  /** A screen reader hears the name and then the number. */
  override setAccessibleName(name: UiText): void {
    super.setAccessibleName(() => [textOf(name), String(this.#value)].filter(Boolean).join(': '));
  }

  protected override paintEvent(): void {
    const sign = this.#value < 0 ? '-' : '';
    const text = sign + String(Math.abs(this.#value)).padStart(this.#digitCount - sign.length, '0');
    this.replaceChildren(
      svgNode(
        'svg',
        { viewBox: `0 0 ${text.length * DIGIT_WIDTH} ${DIGIT_HEIGHT}` },
        svgNode('path', { d: outline('8'.repeat(text.length)), opacity: 0.1 }),
        svgNode('path', { d: outline(text) }),
      ),
    );
  }
}
