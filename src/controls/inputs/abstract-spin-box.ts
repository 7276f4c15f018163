import { Signal } from '../../core/signal.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetKeyEvent, WidgetWheelEvent } from '../../widget/events.js';
import { textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { checkAlignment, checkKeyword, checkNumber } from '../arguments.js';
import { RangeControl } from '../range-control.js';
import { EditGuard } from './edit-guard.js';
import { whenFocusLeaves } from './focus-loss.js';
import styles from './spin-box.css?inline';
import { StepButtons } from './step-buttons.js';
import { marksAround, toPlainNumber, writeTypedNumber } from './typed-number.js';
import type { ValidatorState } from './validators.js';

/**
 * What becomes of unfinished text when the user is done. `KeepText` is not Qt's: it also takes
 * numbers out of range, for a dialog that would rather say what is wrong.
 */
export type CorrectionMode = 'CorrectToPreviousValue' | 'CorrectToNearestValue' | 'KeepText';

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};

/** The `angleDelta` of one notch of a wheel. */
const NOTCH = 120;
/** As in Qt, a box asks for the room of its longest number, up to this many characters. */
const MOST_PLACES = 18;

/**
 * Qt's `QAbstractSpinBox`. It refuses a key after which no further typing could give a number in
 * range, and emits `valueChanged` for each key that leaves one.
 */
export abstract class AbstractSpinBox extends RangeControl<HTMLInputElement> {
  static override className = 'AbstractSpinBox';
  static override styles = styles;

  /** Emitted on Enter, and when the focus leaves. */
  readonly editingFinished = new Signal(this);
  /** Emitted when typing or a new value changes `text`, even if it is unfinished. */
  readonly textChanged = new Signal<string>(this);

  readonly #guard = new EditGuard(
    this.native,
    (text) => this.#stateOf(text) === 'Invalid',
    () => this.#takeEdit(),
  );
  readonly #buttons = new StepButtons(this.native, (steps) => this.#stepForUser(steps));
  /** They lie over the input. The suffix follows an unseen copy of the number, its `::before`. */
  readonly #prefixNode = htmlNode('span');
  readonly #suffixNode = htmlNode('span');
  #prefix: UiText = '';
  #suffix: UiText = '';
  #singleStep = 1;
  #correctionMode: CorrectionMode = 'CorrectToPreviousValue';
  /** The value from before the user began to type, or `null` while the box shows its own text. */
  #valueBeforeTyping: number | null = null;
  #isAnnouncingEdit = false;
  #wheelAngle = 0;

  constructor(parent: Widget | null = null) {
    // An input of the type `number` tells neither its text nor its cursor, and drops commas.
    super(htmlNode('input', { type: 'text', role: 'spinbutton', value: 0 }), parent);
    this.setSizePolicy('Minimum', 'Fixed');
    this.native.onbeforeinput = (event) => this.#passOverDecimalMark(event);
    whenFocusLeaves(this, () => {
      this.#correct();
      this.editingFinished.emit();
    });
  }

  /** What the box shows, with the prefix and the suffix. */
  get text(): string {
    return this.prefixText + this.cleanText + this.suffix;
  }

  get cleanText(): string {
    return this.native.value;
  }

  /** Whether the text, as typed so far, is a number in range with no more decimals than allowed. */
  get hasAcceptableInput(): boolean {
    return this.#valueBeforeTyping === null || this.#stateOf(this.cleanText) === 'Acceptable';
  }

  /** Rounds the value and brings it into range. `NaN` leaves it as it is. */
  override setValue(value: number): void {
    const wanted = Number.isNaN(value) ? this.value : checkNumber(value, 'setValue');
    const allowed = this.boundValue(wanted);
    // A two-way connection hands a typed value back, and must not rewrite what is being typed.
    if (this.#isAnnouncingEdit && allowed === this.value) return;
    this.#valueBeforeTyping = null;
    const isNewText = this.#write(allowed);
    this.update();
    this.storeValue(allowed);
    if (isNewText) this.textChanged.emit(this.text);
  }

  get singleStep(): number {
    return this.#singleStep;
  }

  /** As in Qt, a negative step is ignored. */
  setSingleStep(step: number): void {
    const size = checkNumber(step, 'setSingleStep');
    if (size >= 0) this.#singleStep = size;
  }

  /** As in Qt, unfinished text is only corrected, and the number ends up selected. */
  stepBy(steps: number): void {
    const distance = checkNumber(steps, 'stepBy') * this.#singleStep;
    this.setValue(this.hasAcceptableInput ? this.value + distance : this.#correctedValue);
    if (this.hasFocus) this.selectAll();
  }

  stepUp(): void {
    this.stepBy(1);
  }

  stepDown(): void {
    this.stepBy(-1);
  }

  selectAll(): void {
    this.native.setSelectionRange(0, this.cleanText.length);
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

  get isReadOnly(): boolean {
    return this.native.readOnly;
  }

  setReadOnly(readOnly: boolean): void {
    this.native.readOnly = readOnly;
    this.update();
  }

  /** A box with a prefix or a suffix keeps its text at the start. */
  setAlignment(alignment: Alignment): void {
    this.native.style.textAlign = checkAlignment(alignment).horizontal ?? '';
  }

  get correctionMode(): CorrectionMode {
    return this.#correctionMode;
  }

  setCorrectionMode(mode: CorrectionMode): void {
    const modes = ['CorrectToPreviousValue', 'CorrectToNearestValue', 'KeepText'] as const;
    this.#correctionMode = checkKeyword(mode, 'correction mode', modes);
  }

  protected get decimalPlaces(): number {
    return 0;
  }

  protected override applyRange(): void {
    if (this.#correctionMode === 'KeepText' && this.#valueBeforeTyping !== null) {
      this.storeValue(this.boundValue(this.hasAcceptableInput ? this.#typedNumber : this.value));
      this.update();
    } else {
      this.setValue(this.value);
    }
  }

  /** As in Qt, Enter also goes on to the parent, where a dialog presses its default button. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { altKey, ctrlKey } = event.native;
    const steps = altKey ? undefined : STEPS[event.key];
    if (steps) {
      this.#stepForUser(ctrlKey && Math.abs(steps) === 1 ? 10 * steps : steps);
      return;
    }
    if (event.key === 'Enter') {
      // No dialog may go on with another number than the user meant.
      if (this.#isUnclear && this.#correctionMode !== 'KeepText') return;
      this.#correct();
      this.selectAll();
      this.editingFinished.emit();
    }
    event.ignore();
  }

  /** Only with the focus, or scrolling a page would change the boxes that pass the pointer. */
  protected override wheelEvent(event: WidgetWheelEvent): void {
    if (!this.hasFocus) {
      event.ignore();
      return;
    }
    const angle = this.#wheelAngle + event.angleDelta.y;
    this.#wheelAngle = angle % NOTCH;
    if (Math.abs(angle) >= NOTCH) this.#stepForUser(Math.trunc(angle / NOTCH));
  }

  protected override paintEvent(): void {
    super.paintEvent();
    const { native, value, minimum, maximum } = this;
    // The decimal mark is known only in the page.
    if (this.#valueBeforeTyping === null) this.#write(value);
    const longest = Math.max(...[minimum, maximum].map((end) => this.#textFor(end).length));
    const hasAffix = Boolean(this.prefixText || this.suffix);
    const isWrong =
      this.#correctionMode === 'KeepText' ? !this.hasAcceptableInput : this.#isUnclear;
    Object.assign(native, {
      size: Math.min(longest, MOST_PLACES) + this.suffix.length,
      ariaValueNow: value,
      ariaValueMin: minimum,
      ariaValueMax: maximum,
      ariaValueText: hasAffix ? this.text : null,
      ariaInvalid: isWrong ? 'true' : null,
    });
    // A phone's number pad has no minus sign.
    const pad = this.decimalPlaces > 0 ? 'decimal' : 'numeric';
    if (native.inputMode !== 'none') native.inputMode = minimum < 0 ? 'text' : pad;
    this.#buttons.setEnabled(this.#canStep(1), this.#canStep(-1));
    if (!this.contains(this.#buttons.element)) this.append(this.#buttons.element);
    if (hasAffix || this.#prefixNode.parentNode) this.#paintAffixes(hasAffix);
  }

  #paintAffixes(hasAffix: boolean): void {
    this.toggleAttribute('data-affixed', hasAffix);
    this.#prefixNode.textContent = this.prefixText;
    this.#suffixNode.textContent = this.suffix;
    this.#suffixNode.dataset.number = this.cleanText;
    this.native.before(this.#prefixNode);
    this.native.after(this.#suffixNode);
  }

  #canStep(steps: number): boolean {
    const hasRoom = steps > 0 ? this.value < this.maximum : this.value > this.minimum;
    return hasRoom && this.isEnabled && !this.isReadOnly;
  }

  #stepForUser(steps: number): void {
    if (this.#canStep(steps)) this.stepBy(steps);
  }

  #textFor(value: number): string {
    return writeTypedNumber(value.toFixed(this.decimalPlaces), this.native);
  }

  /** Shows a value, and leaves the cursor where it was. Returns whether the text has changed. */
  #write(value: number): boolean {
    const [text, cursor] = [this.#textFor(value), this.native.selectionEnd];
    if (text === this.cleanText) return false;
    const wasSelected = cursor !== this.native.selectionStart;
    this.native.value = text;
    if (this.hasFocus) this.native.setSelectionRange(wasSelected ? 0 : cursor, cursor);
    if (this.hasFocus && wasSelected) this.selectAll();
    this.#guard.remember();
    return true;
  }

  /** The text as JavaScript would write it, or `null` if a separator could mean two things. */
  #plain(typed: string): string | null {
    return toPlainNumber(typed.replace(/\s/g, ''), marksAround(this.native), this.decimalPlaces);
  }

  get #isUnclear(): boolean {
    return this.#valueBeforeTyping !== null && this.#plain(this.cleanText) === null;
  }

  get #typedNumber(): number {
    return parseFloat(this.#plain(this.cleanText) ?? '');
  }

  #stateOf(typed: string): ValidatorState {
    const text = this.#plain(typed);
    if (text === null) return 'Intermediate';
    const match = /^([+-]?)\d*(?:\.(\d*))?$/.exec(text);
    if (!match) return 'Invalid';
    const [, sign, decimals = ''] = match;
    const [number, { minimum, maximum }] = [parseFloat(text), this];
    // Further digits only lead away from zero.
    const isHopeless =
      decimals.length > this.decimalPlaces ||
      (sign === '-' ? minimum >= 0 || number < minimum : text !== '' && (number || 0) > maximum);
    if (isHopeless) return this.#correctionMode === 'KeepText' ? 'Intermediate' : 'Invalid';
    return number >= minimum && number <= maximum ? 'Acceptable' : 'Intermediate';
  }

  #takeEdit(): void {
    const before = (this.#valueBeforeTyping ??= this.value);
    this.update();
    this.#isAnnouncingEdit = true;
    // The keys up to here read as 1.5, which is not what the writer of a German `1.500` has in mind.
    if (this.#isUnclear) this.storeValue(this.boundValue(before));
    else if (this.hasAcceptableInput) this.storeValue(this.boundValue(this.#typedNumber));
    this.#isAnnouncingEdit = false;
    this.textChanged.emit(this.text);
  }

  get #correctedValue(): number {
    return this.#correctionMode === 'CorrectToPreviousValue' ? this.value : this.#typedNumber;
  }

  #correct(): void {
    if (this.hasAcceptableInput) this.setValue(this.value);
    else if (this.#correctionMode !== 'KeepText') this.setValue(this.#correctedValue);
  }

  /** As in Qt, a decimal mark that is typed just before the one in the text moves past it. */
  #passOverDecimalMark(event: InputEvent): void {
    const { value, selectionStart: cursor, selectionEnd } = this.native;
    const marks = ['.', marksAround(this.native).decimal];
    if (cursor === null || cursor !== selectionEnd || !event.cancelable) return;
    if (!marks.includes(event.data ?? '') || !marks.includes(value[cursor])) return;
    event.preventDefault();
    this.native.setSelectionRange(cursor + 1, cursor + 1);
  }
}
