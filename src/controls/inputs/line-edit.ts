import { Signal } from '../../core/signal.js';
import type { Alignment } from '../../layouts/layout-item.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { checkAlignment, checkKeyword, checkNumber, splitArguments } from '../arguments.js';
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

  #validator: Validator | null = null;
  #maxLength = Infinity;
  #alignment: Alignment = { horizontal: 'start' };
  #isEdited = false;
  /** What an edit that the validator refuses goes back to. */
  #before: { text: string; start: number | null; end: number | null };

  constructor(text: string | Widget | null = '', parent: Widget | null = null) {
    const [value, owner] = splitArguments<string>(text, parent, '');
    super(htmlNode('input', { type: 'text', value }), owner);
    this.setSizePolicy('Expanding', 'Fixed');
    this.#before = { text: value, start: null, end: null };
    this.native.oninput = () => this.#takeEdit();
    this.native.addEventListener('beforeinput', () => {
      const { value, selectionStart, selectionEnd } = this.native;
      this.#before = { text: value, start: selectionStart, end: selectionEnd };
    });
    this.native.addEventListener('blur', () => {
      if (this.#isEdited) this.#finishEditing();
    });
  }

  get text(): string {
    return this.native.value;
  }

  /** The validator does not refuse a program's text, but the maximum length cuts it. */
  setText(text: string): void {
    const before = this.text;
    if (text !== before) this.native.value = text;
    if (this.text.length > this.#maxLength) this.native.value = this.text.slice(0, this.#maxLength);
    if (this.text === before) return;
    this.#before.text = this.text;
    this.textChanged.emit(this.text);
  }

  clear(): void {
    this.setText('');
  }

  /** Replaces the selection as typing would, so the validator has its say. */
  insert(text: string): void {
    const { value, selectionStart: start, selectionEnd: end } = this.native;
    const room = this.#maxLength - value.length + (end ?? 0) - (start ?? 0);
    this.#before = { text: value, start, end };
    this.native.setRangeText(text.slice(0, room), start ?? 0, end ?? 0, 'end');
    if (this.text !== value) this.#takeEdit();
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

  /** An edit that makes the text `Invalid` is refused. */
  setValidator(validator: Validator | null): void {
    if (validator && typeof validator.validate !== 'function') {
      throw new TypeError('setValidator() takes a Validator, such as new IntValidator(0, 99).');
    }
    this.#validator = validator;
  }

  get hasAcceptableInput(): boolean {
    return this.#stateOf(this.text) === 'Acceptable';
  }

  /** Marks the field as wrong, in red and for a screen reader. Qt needs a style sheet for this. */
  setInvalid(invalid: boolean): void {
    this.native.ariaInvalid = invalid ? 'true' : null;
  }

  /** As in Qt, Enter also goes on to the parent, where a dialog presses its default button. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.key === 'Enter' && this.#fixUp()) {
      this.returnPressed.emit();
      this.#finishEditing();
    }
    event.ignore();
  }

  #stateOf(text: string): ValidatorState {
    const validator = this.#validator;
    return validator && !validator.isDestroyed ? validator.validate(text) : 'Acceptable';
  }

  #takeEdit(): void {
    const { text, start, end } = this.#before;
    // Text that a program made invalid can be edited freely, or the user could never mend it.
    if (this.#stateOf(this.text) === 'Invalid' && this.#stateOf(text) !== 'Invalid') {
      this.native.value = text;
      this.native.setSelectionRange(start, end);
      return;
    }
    const edited = (this.#before.text = this.text);
    this.#isEdited = true;
    this.textEdited.emit(edited);
    // A slot may have set another text, and has then announced it.
    if (this.text === edited) this.textChanged.emit(edited);
  }

  /** Lets the validator mend the text. Returns whether it is acceptable. */
  #fixUp(): boolean {
    if (this.#stateOf(this.text) === 'Acceptable') return true;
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
