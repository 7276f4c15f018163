import { Signal } from '../../core/signal.js';
import { htmlNode, uniqueId } from '../../widget/dom.js';
import { Widget } from '../../widget/widget.js';
import { colorText } from './color-texts.js';
import styles from './swatches.css?inline';

const SHADES = ['light', 'plain', 'dark'] as const;

/** A column for each hue, with a row for each shade. */
const HUES = {
  grey: ['#ffffff', '#808080', '#000000'],
  red: ['#fca5a5', '#dc2626', '#7f1d1d'],
  orange: ['#fdba74', '#f97316', '#9a3412'],
  yellow: ['#fef08a', '#facc15', '#a16207'],
  green: ['#86efac', '#16a34a', '#14532d'],
  cyan: ['#a5f3fc', '#06b6d4', '#155e75'],
  blue: ['#93c5fd', '#2563eb', '#1e3a8a'],
  purple: ['#d8b4fe', '#9333ea', '#581c87'],
};

type Hue = keyof typeof HUES;

/** The basic colours of a `ColorDialog`, as native radio buttons. */
export class Swatches extends Widget {
  static override className = 'Swatches';
  static override styles = styles;

  readonly picked = new Signal<string>(this);
  readonly #buttons = new Map<HTMLInputElement, () => string>();

  constructor() {
    super();
    this.setAccessibleRole('radiogroup');
    this.setAccessibleName(() => colorText('basic', this));
    const name = uniqueId();
    for (const [row, shade] of SHADES.entries()) {
      for (const hue of Object.keys(HUES) as Hue[]) {
        const value = HUES[hue][row];
        const button = htmlNode('input', { type: 'radio', name, value });
        button.style.backgroundColor = value;
        button.onchange = () => this.picked.emit(value);
        this.#buttons.set(button, () => this.#nameOf(hue, shade));
      }
    }
  }

  /** Marks the swatch of this colour, if there is one. The focus starts there, or on the first. */
  setColor(color: string): void {
    const buttons = [...this.#buttons.keys()];
    const match = buttons.find(({ value }) => value === color);
    for (const button of buttons) {
      button.checked = button === match;
      button.autofocus = button === (match ?? buttons[0]);
    }
  }

  protected override paintEvent(): void {
    if (!this.firstChild) this.append(...this.#buttons.keys());
    for (const [button, name] of this.#buttons) button.title = button.ariaLabel = name();
  }

  #nameOf(hue: Hue, shade: (typeof SHADES)[number]): string {
    if (shade === 'plain') return colorText(hue, this);
    if (hue === 'grey') return colorText(shade === 'light' ? 'white' : 'black', this);
    return colorText(shade, this) + colorText(hue, this);
  }
}
