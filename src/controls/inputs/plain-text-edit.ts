import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { Widget } from '../../widget/widget.js';
import { checkKeyword, splitArguments } from '../arguments.js';
import { TextControl } from './text-control.js';

/** Qt's `QPlainTextEdit`: many lines of text. Tab leaves it, as everywhere in a page. */
export class PlainTextEdit extends TextControl<HTMLTextAreaElement> {
  static override className = 'PlainTextEdit';
  static override styles = ':where(.sk-plain-text-edit > textarea) { resize: none }';

  /** Emitted on every change, by the user or by the program. As in Qt, it carries nothing. */
  readonly textChanged = new Signal(this);
  /** Emitted when some text becomes selected, and when none is any more. */
  readonly copyAvailable = new Signal<boolean>(this);
  readonly modificationChanged = new Signal<boolean>(this);
  /** The text that counts as saved, or `null` if none does. */
  #savedText: string | null;
  #isModified = false;
  #hadSelection = false;
  /** Measuring lays the whole text out, so it is done once for all the lines added before a paint. */
  #followsEnd: boolean | undefined;

  constructor(text: string | Widget | null = '', parent: Widget | null = null) {
    const [value, owner] = splitArguments<string>(text, parent, '');
    super(htmlNode('textarea', { rows: 6, cols: 24 }), owner);
    this.setSizePolicy('Expanding', 'Expanding');
    this.native.value = value;
    this.#savedText = this.plainText;
    this.native.oninput = () => this.#announce();
    this.native.onselectionchange = () => {
      if (this.hasSelectedText === this.#hadSelection) return;
      this.#hadSelection = this.hasSelectedText;
      this.copyAvailable.emit(this.#hadSelection);
    };
  }

  /** Every line end reads as `\n`. */
  get plainText(): string {
    return this.native.value;
  }

  /** The name of Qt's getter for `plainText`. */
  get toPlainText(): string {
    return this.plainText;
  }

  /** Shows the start of `text`, which counts as not modified and cannot be undone. */
  setPlainText(text: string): void {
    const before = this.plainText;
    if (text !== before) this.native.value = text;
    this.#savedText = this.plainText;
    if (this.plainText === before) {
      this.#checkModified();
      return;
    }
    this.setCursorPosition(0);
    this.native.scrollTop = 0;
    this.#followsEnd = undefined;
    this.#announce();
  }

  clear(): void {
    this.setPlainText('');
  }

  /** Replaces the selection. */
  insertPlainText(text: string): void {
    const { selectionStart, selectionEnd } = this.native;
    this.native.setRangeText(text, selectionStart, selectionEnd, 'end');
    this.#announce();
  }

  /** Adds a line. A view that showed the end goes on showing it. */
  appendPlainText(text: string): void {
    const { native } = this;
    const end = native.textLength;
    this.#followsEnd ??= native.scrollTop + native.clientHeight >= native.scrollHeight - 1;
    native.setRangeText(end > 0 ? `\n${text}` : text, end, end);
    this.update();
    this.#announce();
  }

  /** The number of lines, however they wrap. */
  get blockCount(): number {
    return this.plainText.split('\n').length;
  }

  setLineWrapMode(mode: 'NoWrap' | 'WidgetWidth'): void {
    checkKeyword(mode, 'line wrap mode', ['NoWrap', 'WidgetWidth']);
    this.native.wrap = mode === 'NoWrap' ? 'off' : 'soft';
  }

  /** Qt's `document()->isModified()`: whether the text differs from the one last set or saved. */
  get isModified(): boolean {
    return this.#isModified;
  }

  /** Call it with `false` after saving. */
  setModified(modified: boolean): void {
    this.#savedText = modified ? null : this.plainText;
    this.#checkModified();
  }

  protected override paintEvent(): void {
    super.paintEvent();
    if (this.#followsEnd) this.native.scrollTop = this.native.scrollHeight;
    this.#followsEnd = undefined;
  }

  #announce(): void {
    this.#checkModified();
    this.textChanged.emit();
  }

  #checkModified(): void {
    const isModified = this.plainText !== this.#savedText;
    if (isModified === this.#isModified) return;
    this.#isModified = isModified;
    this.modificationChanged.emit(isModified);
  }
}
