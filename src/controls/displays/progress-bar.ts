import { htmlNode } from '../../widget/dom.js';
import { setAttribute, textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkNumber } from '../arguments.js';
import { orient, type Orientation } from '../orientation.js';
import { RangeControl } from '../range-control.js';
import styles from '../track.css?inline';

/** Qt's `QProgressBar`. It starts reset, in 0 to 100. With the range 0 to 0 it shows that it is busy. */
export class ProgressBar extends RangeControl<HTMLProgressElement> {
  static override className = 'ProgressBar';
  static override styles = styles;

  readonly #caption = htmlNode('span', { 'aria-hidden': 'true' });
  #orientation = orient(this, 'Horizontal', 'Fixed');
  #format: UiText = '%p%';
  #isTextVisible = true;

  constructor(parent: Widget | null = null) {
    super(htmlNode('progress'), parent);
    this.setRange(0, 100);
    this.reset();
  }

  /** As in Qt, a value out of range is ignored, unless the bar is busy. */
  override setValue(value: number): void {
    const whole = this.roundValue(checkNumber(value, 'setValue'));
    if (this.#isBusy || whole === this.boundValue(whole)) this.storeValue(whole);
  }

  /** Shows no progress. The value becomes `minimum - 1`, with no signal. */
  reset(): void {
    this.storeValue(this.minimum - 1, true);
  }

  /** The format, filled in. It is empty while the bar is reset or busy. */
  get text(): string {
    const { value, minimum, maximum } = this;
    if (this.#isBusy || value < minimum) return '';
    const steps = maximum - minimum;
    const percent = steps ? Math.floor(((value - minimum) * 100) / steps) : 100;
    const fields: Record<string, number> = { '%p': percent, '%v': value, '%m': steps };
    return textOf(this.#format).replace(/%[pvm]/g, (field) => String(fields[field]));
  }

  /** `%p` is the percentage, `%v` the value and `%m` the number of steps. At first it is `%p%`. */
  setFormat(format: UiText): void {
    this.#format = format;
    this.update();
  }

  setTextVisible(visible: boolean): void {
    this.#isTextVisible = visible;
    this.update();
  }

  get orientation(): Orientation {
    return this.#orientation;
  }

  /** Also sets the size policy, to expand along the bar. */
  setOrientation(orientation: Orientation): void {
    this.#orientation = orient(this, orientation, 'Fixed');
  }

  protected override applyRange(hasChanged: boolean): void {
    if (hasChanged && (this.value < this.minimum - 1 || this.value > this.maximum)) this.reset();
    this.update();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { native, value, minimum, maximum, text } = this;
    const done = value < minimum ? 0 : value - minimum || Number(minimum === maximum);
    native.setAttribute('max', String(maximum - minimum || 1));
    setAttribute(native, 'value', this.#isBusy ? '' : String(done));
    setAttribute(native, 'aria-valuetext', text);
    this.dataset.orientation = this.#orientation.toLowerCase();
    this.#caption.textContent = text;
    this.#caption.hidden = !this.#isTextVisible || this.#isBusy;
    native.after(this.#caption);
  }

  get #isBusy(): boolean {
    return this.minimum === 0 && this.maximum === 0;
  }
}
