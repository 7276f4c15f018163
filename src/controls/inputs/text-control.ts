import { Signal } from '../../core/signal.js';
import { setAttribute, textOf, type UiText } from '../../widget/text.js';
import type { Widget } from '../../widget/widget.js';
import { Control } from '../control.js';

/** What may move a field's selection. Before Chrome 127 and Safari 18 it sends no `selectionchange`. */
const SELECTION_EVENTS = ['selectionchange', 'select', 'input', 'keyup', 'click'];

/** What `LineEdit` and `PlainTextEdit` share: the selection, the clipboard and undo. */
export abstract class TextControl<
  Native extends HTMLInputElement | HTMLTextAreaElement,
> extends Control<Native> {
  static override className = 'TextControl';

  /** Emitted soon after the selection or the cursor has moved. */
  readonly selectionChanged = new Signal(this);
  #placeholder: UiText = '';
  #announcedSelection = '0 0';

  constructor(native: Native, parent: Widget | null) {
    super(native, parent);
    for (const type of SELECTION_EVENTS) native.addEventListener(type, this.#checkSelection);
    // Those browsers tell the document, also when a finger drags a handle of the selection.
    native.addEventListener('focus', () => {
      this.ownerDocument.addEventListener('selectionchange', this.#checkSelection);
    });
    native.addEventListener('blur', this.#checkSelection);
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
    this.catchUp();
    this.native.setSelectionRange(from, to, length < 0 ? 'backward' : 'forward');
    queueMicrotask(this.#checkSelection);
  }

  selectAll(): void {
    this.catchUp();
    this.setSelection(0, this.native.value.length);
  }

  /** Like `redo()`, `cut()`, `copy()` and `paste()`, it gives the control the focus. */
  undo(): void {
    this.runCommand('undo');
  }

  redo(): void {
    this.runCommand('redo');
  }

  cut(): void {
    this.runCommand('cut');
  }

  copy(): void {
    this.runCommand('copy');
  }

  /** The browser may ask the user first. If it refuses, the promise rejects with its reason. */
  async paste(): Promise<void> {
    this.runCommand('insertText', await navigator.clipboard.readText());
  }

  protected override paintEvent(): void {
    super.paintEvent();
    setAttribute(this.native, 'placeholder', textOf(this.#placeholder));
  }

  /**
   * Writes the text that still waits for a paint.
   * @internal
   */
  protected catchUp(): void {}

  /**
   * Called before `selectionChanged` is emitted.
   * @internal
   */
  protected selectionMoved(): void {}

  readonly #checkSelection = (): void => {
    if (!this.hasFocus) {
      this.ownerDocument.removeEventListener('selectionchange', this.#checkSelection);
    }
    const selection = [this.native.selectionStart, this.native.selectionEnd].join(' ');
    if (selection === this.#announcedSelection) return;
    this.#announcedSelection = selection;
    this.selectionMoved();
    this.selectionChanged.emit();
  };

  /**
   * Has the browser edit the field, which sends no `beforeinput`.
   * @internal
   */
  protected runCommand(command: string, text?: string): void {
    this.focus();
    // A command goes to whichever field has the focus.
    if (!this.native.matches(':focus')) return;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else reaches a field's history.
    this.ownerDocument.execCommand(command, false, text);
  }
}
