import { Signal } from '../../core/signal.js';
import { setAttribute, textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { Control } from '../control.js';

/** What `LineEdit` and `PlainTextEdit` share: the selection, the clipboard and the undo history. */
export abstract class TextControl<
  Native extends HTMLInputElement | HTMLTextAreaElement,
> extends Control<Native> {
  static override className = 'TextControl';

  /** Emitted soon after the selection or the cursor has moved. */
  readonly selectionChanged = new Signal(this);
  #placeholder: UiText = '';

  constructor(native: Native, parent: Widget | null) {
    super(native, parent);
    native.addEventListener('selectionchange', () => this.selectionChanged.emit());
  }

  get placeholderText(): string {
    return textOf(this.#placeholder);
  }

  setPlaceholderText(text: UiText): void {
    this.#placeholder = text;
    this.update();
  }

  get isReadOnly(): boolean {
    return this.native.readOnly;
  }

  setReadOnly(readOnly: boolean): void {
    this.native.readOnly = readOnly;
  }

  get selectedText(): string {
    const { value, selectionStart, selectionEnd } = this.native;
    return value.slice(selectionStart ?? 0, selectionEnd ?? 0);
  }

  get hasSelectedText(): boolean {
    return this.native.selectionStart !== this.native.selectionEnd;
  }

  get cursorPosition(): number {
    const { selectionStart, selectionEnd, selectionDirection } = this.native;
    return (selectionDirection === 'backward' ? selectionStart : selectionEnd) ?? 0;
  }

  setCursorPosition(position: number): void {
    this.setSelection(position, 0);
  }

  /** A negative `length` selects backwards. */
  setSelection(start: number, length: number): void {
    const [from, to] = length < 0 ? [Math.max(start + length, 0), start] : [start, start + length];
    this.native.setSelectionRange(from, to, length < 0 ? 'backward' : 'forward');
  }

  selectAll(): void {
    this.native.setSelectionRange(0, this.native.value.length);
  }

  /** Like `redo()`, `cut()`, `copy()` and `paste()`, it gives the control the focus. */
  undo(): void {
    this.#run('undo');
  }

  redo(): void {
    this.#run('redo');
  }

  cut(): void {
    this.#run('cut');
  }

  copy(): void {
    this.#run('copy');
  }

  /** The browser may ask the user first. If it refuses, the promise rejects with its reason. */
  async paste(): Promise<void> {
    this.#run('insertText', await navigator.clipboard.readText());
  }

  protected override paintEvent(): void {
    super.paintEvent();
    setAttribute(this.native, 'placeholder', textOf(this.#placeholder));
  }

  #run(command: string, text?: string): void {
    this.focus();
    // A command goes to whichever field has the focus.
    if (!this.native.matches(':focus')) return;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else reaches a field's history.
    this.ownerDocument.execCommand(command, false, text);
  }
}
