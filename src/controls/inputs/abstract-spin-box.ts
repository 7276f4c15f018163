import { Signal } from '../../core/signal.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { htmlNode } from '../../widget/dom.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkAlignment, checkKeyword, checkNumber } from '../arguments.js';
import { RangeControl } from '../range-control.js';
import styles from './spin-box.css?inline';

/** What becomes of unacceptable text when the user leaves the box. `KeepText` is not Qt's. */
export type CorrectionMode = 'CorrectToNearestValue' | 'CorrectToPreviousValue' | 'KeepText';

/**
 * Qt's `QAbstractSpinBox`. `valueChanged` is emitted for each keystroke that leaves a number in
 * range.
 */
export abstract class AbstractSpinBox extends RangeControl<HTMLInputElement> {
  static override className = 'AbstractSpinBox';
  static override styles = styles;

  /** Emitted on Enter, and when the focus leaves. */
  readonly editingFinished = new Signal(this);

  /** They lie over the input. The suffix follows an unseen copy of the number, its `::before`. */
  readonly #prefixNode = htmlNode('span');
  readonly #suffixNode = htmlNode('span');
  #prefix: UiText = '';
  #suffix: UiText = '';
  #singleStep = 1;
  #correctionMode: CorrectionMode = 'CorrectToNearestValue';

  constructor(parent: Widget | null = null) {
    super(htmlNode('input', { type: 'number', min: 0, max: 99, value: 0, required: '' }), parent);
    this.setSizePolicy('Minimum', 'Fixed');
    this.native.oninput = (event) => this.#takeInput(event);
    // "1" may be on its way to "15", so the text is corrected only when the user is done with it.
    this.native.onchange = () => this.#correct();

    const finish = (): void => {
      this.#correct();
      this.editingFinished.emit();
    };
    this.native.addEventListener('blur', finish);
    this.native.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') finish();
    });
  }

  /** Whether the text, as typed so far, is a number in range with no more decimals than allowed. */
  get hasAcceptableInput(): boolean {
    return this.native.validity.valid;
  }

  /** Rounds the value and brings it into range. `NaN` leaves it as it is. */
  override setValue(value: number): void {
    const allowed = this.boundValue(
      Number.isNaN(value) ? this.value : checkNumber(value, 'setValue'),
    );
    this.native.value = allowed.toFixed(this.decimalPlaces);
    this.update();
    this.storeValue(allowed);
  }

  get singleStep(): number {
    return this.#singleStep;
  }

  /** As in Qt, a negative step is ignored. */
  setSingleStep(step: number): void {
    const size = checkNumber(step, 'setSingleStep');
    if (size >= 0) this.#singleStep = size;
  }

  stepBy(steps: number): void {
    this.#step(checkNumber(steps, 'stepBy'));
  }

  stepUp(): void {
    this.#step(1);
  }

  stepDown(): void {
    this.#step(-1);
  }

  /** Qt's `prefix`, a name that `Element` uses for XML. */
  get prefixText(): string {
    return textOf(this.#prefix);
  }

  setPrefix(prefix: UiText): void {
    this.#prefix = prefix;
    this.update();
  }

  get suffix(): string {
    return textOf(this.#suffix);
  }

  setSuffix(suffix: UiText): void {
    this.#suffix = suffix;
    this.update();
  }

  setReadOnly(readOnly: boolean): void {
    this.native.readOnly = readOnly;
  }

  /** A box with a prefix or a suffix keeps its text at the start. */
  setAlignment(alignment: Alignment): void {
    this.native.style.textAlign = checkAlignment(alignment).horizontal ?? '';
  }

  setCorrectionMode(mode: CorrectionMode): void {
    const modes = ['CorrectToNearestValue', 'CorrectToPreviousValue', 'KeepText'] as const;
    this.#correctionMode = checkKeyword(mode, 'correction mode', modes);
  }

  protected get decimalPlaces(): number {
    return 0;
  }

  protected override applyRange(): void {
    const { native } = this;
    Object.assign(native, { min: this.minimum, max: this.maximum });
    if (this.#correctionMode === 'KeepText') {
      this.storeValue(this.boundValue(native.validity.valid ? native.valueAsNumber : this.value));
      this.update();
    } else {
      this.setValue(this.value);
    }
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { native } = this;
    const [prefix, suffix] = [this.#prefix, this.#suffix].map(textOf);
    const hasAffix = Boolean(prefix || suffix);
    if (this.#correctionMode === 'KeepText') native.ariaInvalid = String(!native.validity.valid);
    if (!hasAffix && !this.#prefixNode.parentNode) return;
    this.toggleAttribute('data-affixed', hasAffix);
    native.ariaValueText = hasAffix ? prefix + native.value + suffix : null;
    this.#prefixNode.textContent = prefix;
    this.#suffixNode.textContent = suffix;
    this.#suffixNode.dataset.number = native.value;
    native.before(this.#prefixNode);
    native.after(this.#suffixNode);
  }

  #step(steps: number): void {
    this.setValue(this.value + steps * this.#singleStep);
  }

  /** The browser steps by the last decimal place, since its `step` would forbid numbers between. */
  #takeInput({ isTrusted, inputType = 'insertReplacementText' }: Partial<InputEvent>): void {
    const number = this.native.valueAsNumber;
    const isStep = isTrusted && inputType === 'insertReplacementText';
    const hasOwnStep = this.#singleStep !== 1 || this.decimalPlaces > 0;
    this.update();
    if (isStep && hasOwnStep) this.#step(Math.sign(number - this.value));
    else if (this.hasAcceptableInput) this.storeValue(this.boundValue(number));
  }

  #correct(): void {
    const mode = this.hasAcceptableInput ? 'CorrectToNearestValue' : this.#correctionMode;
    if (mode === 'KeepText') return;
    this.setValue(mode === 'CorrectToNearestValue' ? this.native.valueAsNumber : this.value);
  }
}
