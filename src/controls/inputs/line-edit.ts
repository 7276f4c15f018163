import { Signal } from '../../core/signal.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { checkAlignment, checkKeyword, checkNumber, splitArguments } from '../arguments.js';
import type { Completer } from './completer.js';
import { EditGuard } from './edit-guard.js';
import { whenFocusLeaves } from './focus-loss.js';
import { TextControl } from './text-control.js';
import type { Validator, ValidatorState } from './validators.js';

export type EchoMode = 'Normal' | 'Password';

/** Qt's `QLineEdit`: one line of text. */
export class LineEdit extends TextControl<HTMLInputElement> {
  static override className = 'LineEdit';

  /** Emitted on every change, by the user or by `setText()`. */
  readonly textChanged = new Signal<string>(this);
  /** Emitted on Enter, if the text is acceptable. */
  readonly returnPressed = new Signal(this);
  /** Emitted before `textChanged`, for the user's changes alone. */
  readonly textEdited = new Signal<string>(this);
  /** Emitted on Enter, and when the focus leaves after an edit, if the text is acceptable. */
  readonly editingFinished = new Signal(this);

  readonly #guard = new EditGuard(
    this.native,
    (typed) => this.#stateOfTyped(typed) === 'Invalid',
    () => this.#announceEdit(),
  );
  #completer: Completer | null = null;
  #validator: Validator | null = null;
  #maxLength = Infinity;
  #alignment: Alignment = { horizontal: 'start' };
  #isEdited = false;
  /** The program's text, until the user edits it. A number may show in another form. */
  #givenText: string | null;

  constructor(text: string | Widget | null = '', parent: Widget | null = null) {
    const [value, owner] = splitArguments<string>(text, parent, '');
    super(htmlNode('input', { type: 'text', value }), owner);
    this.setSizePolicy('Expanding', 'Fixed');
    this.#givenText = this.displayText;
    whenFocusLeaves(this, () => {
      if (this.#isEdited) this.#finishEditing();
    });
  }

  /** With a validator of numbers it has a decimal point, in any language, so `Number()` reads it. */
  get text(): string {
    return this.#plainText ?? this.displayText;
  }

  /** The text as it stands in the field. */
  get displayText(): string {
    return this.native.value;
  }

  /** The validator does not refuse a program's text, but the maximum length cuts it. */
  setText(text: string): void {
    const before = this.text;
    if (text !== before) this.native.value = text;
    const given = (text === before ? text : this.displayText).slice(0, this.#maxLength);
    if (given.length < this.displayText.length) this.native.value = given;
    // A slot that hands typed text back must not make an unclear number pass for a clear one.
    if (given === before) return;
    this.#givenText = given;
    this.#showGivenText();
    this.#guard.remember();
    this.textChanged.emit(this.text);
  }

  clear(): void {
    this.setText('');
  }

  /** Replaces the selection as typing would, so the validator has its say. */
  insert(text: string): void {
    const { value, selectionStart: start, selectionEnd: end } = this.native;
    const room = this.#maxLength - value.length + (end ?? 0) - (start ?? 0);
    this.#guard.remember();
    this.native.setRangeText(text.slice(0, room), start ?? 0, end ?? 0, 'end');
    if (this.displayText !== value) this.#guard.judge();
  }

  get maxLength(): number {
    return this.#maxLength;
  }

  /** As in Qt, a negative length is ignored. */
  setMaxLength(length: number): void {
    const most = checkNumber(length, 'setMaxLength');
    if (most < 0) return;
    this.#maxLength = most;
    this.native.setAttribute('maxlength', String(most));
    this.setText(this.text);
  }

  get echoMode(): EchoMode {
    return this.native.type === 'password' ? 'Password' : 'Normal';
  }

  setEchoMode(mode: EchoMode): void {
    checkKeyword(mode, 'echo mode', ['Normal', 'Password']);
    this.native.type = mode === 'Password' ? 'password' : 'text';
  }

  get alignment(): Alignment {
    return this.#alignment;
  }

  setAlignment(alignment: Alignment): void {
    this.#alignment = checkAlignment(alignment);
    this.native.style.textAlign = alignment.horizontal ?? '';
  }

  get validator(): Validator | null {
    return this.#validator?.isDestroyed ? null : this.#validator;
  }

  /** An edit that makes the text `Invalid` is refused, an input method's once it is committed. */
  setValidator(validator: Validator | null): void {
    if (validator && typeof validator.validate !== 'function') {
      throw new TypeError('setValidator() takes a Validator, such as new IntValidator(0, 99).');
    }
    this.#validator = validator;
    this.#showGivenText();
  }

  get hasAcceptableInput(): boolean {
    return this.#stateOf(this.#plainText) === 'Acceptable';
  }

  get completer(): Completer | null {
    return this.#completer;
  }

  /** Several fields can share one completer. */
  setCompleter(completer: Completer | null): void {
    if (completer && typeof completer.attach !== 'function') {
      throw new TypeError(
        "setCompleter() takes a Completer, such as new Completer(['one', 'two']).",
      );
    }
    this.#completer?.detach(this);
    this.#completer = completer;
    completer?.attach(this);
  }

  /** Marks the field as wrong, in red and for a screen reader. Qt needs a style sheet for this. */
  setInvalid(invalid: boolean): void {
    this.native.ariaInvalid = invalid ? 'true' : null;
  }

  protected override paintEvent(): void {
    super.paintEvent();
    // The decimal mark is known only in the page.
    this.#showGivenText();
  }

  /** As in Qt, Enter also goes on to the parent, where a dialog presses its default button. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.key === 'Enter' && this.#fixUp()) {
      this.returnPressed.emit();
      this.#finishEditing();
    }
    event.ignore();
  }

  /** `null` for a number whose separator could mean two things. */
  get #plainText(): string | null {
    const { validator, displayText } = this;
    if (!validator?.fromTyped) return displayText;
    // A program may also give a number as the user would type it.
    const given = this.#givenText;
    const isPlain = given !== null && validator.validate(given) !== 'Invalid';
    return isPlain ? given : validator.fromTyped(displayText, this.native);
  }

  #showGivenText(): void {
    const shown = this.#givenText && this.validator?.toTyped?.(this.#givenText, this.native);
    if (!shown || shown === this.displayText) return;
    this.native.value = shown;
    this.#guard.remember();
  }

  #stateOf(text: string | null): ValidatorState {
    return text === null ? 'Intermediate' : (this.validator?.validate(text) ?? 'Acceptable');
  }

  #stateOfTyped(typed: string): ValidatorState {
    const { validator } = this;
    return this.#stateOf(validator?.fromTyped ? validator.fromTyped(typed, this.native) : typed);
  }

  #announceEdit(): void {
    this.#givenText = null;
    const edited = this.text;
    this.#isEdited = true;
    this.textEdited.emit(edited);
    // A slot may have set another text, and has then announced it.
    if (this.text === edited) this.textChanged.emit(edited);
  }

  /** Lets the validator mend the text. Returns whether it is acceptable. */
  #fixUp(): boolean {
    if (this.hasAcceptableInput) return true;
    if (this.#plainText === null) return false;
    const mended = this.#validator?.fixup(this.text) ?? this.text;
    if (this.#stateOf(mended) !== 'Acceptable') return false;
    this.setText(mended);
    return true;
  }

  #finishEditing(): void {
    if (!this.#fixUp()) return;
    this.#isEdited = false;
    this.editingFinished.emit();
  }
}
