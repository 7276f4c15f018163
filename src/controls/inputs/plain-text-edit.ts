import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { WidgetKeyEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { checkKeyword, splitArguments } from '../arguments.js';
import { AppendedText } from './appended-text.js';
import { EditHistory } from './edit-history.js';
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
  readonly #history = new EditHistory(this.native);
  readonly #appended = new AppendedText(this.native, () => this.#history.begin('append'));
  /** The text that counts as saved, or `null` if none does. */
  #savedText: string | null;
  #isModified = false;
  #hadSelection = false;

  constructor(text: string | Widget | null = '', parent: Widget | null = null) {
    const [value, owner] = splitArguments<string>(text, parent, '');
    super(htmlNode('textarea', { rows: 6, cols: 24 }), owner);
    this.setSizePolicy('Expanding', 'Expanding');
    this.native.value = value;
    this.#savedText = this.plainText;
    this.native.oninput = () => this.#announce();
    this.#history.clear();
    // The browser's own Undo and Redo, from its menus.
    this.native.onbeforeinput = (event) => {
      if (!event.inputType.startsWith('history')) return;
      event.preventDefault();
      this[event.inputType === 'historyUndo' ? 'undo' : 'redo']();
    };
  }

  /** Every line end reads as `\n`. */
  get plainText(): string {
    return this.native.value + this.#appended.waiting;
  }

  /** The name of Qt's getter for `plainText`. */
  get toPlainText(): string {
    return this.plainText;
  }

  /** Shows the start of `text`, which counts as not modified and cannot be undone. */
  setPlainText(text: string): void {
    const before = this.plainText;
    if (text !== before) {
      this.#appended.discard();
      this.native.value = text;
    }
    this.catchUp();
    this.#history.clear();
    this.#savedText = this.plainText;
    if (this.plainText === before) {
      this.#checkModified();
      return;
    }
    this.setCursorPosition(0);
    this.native.scrollTop = 0;
    this.#announce();
  }

  clear(): void {
    this.setPlainText('');
  }

  /** Replaces the selection, as one step of `undo()`. */
  insertPlainText(text: string): void {
    this.catchUp();
    this.#history.begin();
    const { selectionStart, selectionEnd } = this.native;
    this.native.setRangeText(text, selectionStart, selectionEnd, 'end');
    this.#announce();
  }

  /** Adds a line. A view that showed the end goes on showing it. */
  appendPlainText(text: string): void {
    this.#appended.add(`${this.plainText && '\n'}${text}`);
    this.update();
    this.#announce();
  }

  override undo(): void {
    this.#travel('undo');
  }

  override redo(): void {
    this.#travel('redo');
  }

  /** Scrolls to the cursor, if it is out of sight. */
  ensureCursorVisible(): void {
    this.catchUp();
    const { native } = this;
    // A text area does not tell where its cursor is, but an unseen copy that ends there does.
    const copy = native.cloneNode() as HTMLTextAreaElement;
    copy.value = native.value.slice(0, this.cursorPosition);
    copy.style.cssText = `position:fixed;visibility:hidden;height:0;min-height:0;border:0;overflow:hidden;width:${native.clientWidth}px`;
    native.after(copy);
    const bottom = copy.scrollHeight;
    copy.remove();
    const line = 2 * parseFloat(getComputedStyle(native).fontSize);
    native.scrollTop = Math.max(
      Math.min(native.scrollTop, bottom - line),
      bottom - native.clientHeight,
    );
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
    this.#appended.paint();
  }

  /** The browser sends no undo of its own for a step that it has not seen. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const keys = this.isReadOnly ? '' : [...event.modifiers, event.keyName].join('+');
    if (keys === 'Ctrl+Z') this.undo();
    else if (keys === 'Ctrl+Y' || keys === 'Ctrl+Shift+Z') this.redo();
    else event.ignore();
  }

  /** @internal */
  protected override catchUp(): void {
    this.#appended.write();
  }

  /** @internal */
  protected override runCommand(command: string, text?: string): void {
    this.#history.begin();
    super.runCommand(command, text);
  }

  /** @internal */
  protected override selectionMoved(): void {
    if (this.hasSelectedText === this.#hadSelection) return;
    this.#hadSelection = this.hasSelectedText;
    this.copyAvailable.emit(this.#hadSelection);
  }

  #travel(direction: 'undo' | 'redo'): void {
    this.catchUp();
    this.focus();
    if (!this.#history[direction]()) return;
    this.ensureCursorVisible();
    this.#announce();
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
