import { BaseObject, LineEdit, Signal, type Label, type UiText } from 'slotkit';
import { chooseFile, saveFile } from '../../../common/file-dialog.js';
import type { AssistView } from './assist-view.js';
import { ToolDialog } from './tool-dialog.js';
import { isRefusalCode, type ToolTr } from './tool-strings.js';

/** The browser's side of files and the clipboard, and what the player is told about them. */
export class Exchange extends BaseObject {
  static override className = 'Exchange';

  readonly received = new Signal<Blob | string>(this);
  readonly recordsReceived = new Signal<Blob>(this);
  /** Where messages go while a dialog covers the note under the board. */
  outlet: Label | undefined;

  constructor(
    private readonly view: AssistView,
    private readonly tr: ToolTr,
  ) {
    super(view);
  }

  async askForFile(): Promise<void> {
    const file = await chooseFile();
    if (file) this.received.emit(file);
  }

  async askForRecords(): Promise<void> {
    const file = await chooseFile();
    if (file) this.recordsReceived.emit(file);
  }

  async paste(): Promise<void> {
    try {
      this.received.emit(await navigator.clipboard.readText());
    } catch {
      this.#say(() => this.tr('pasteByKeys'), true);
    }
  }

  save({ name, content }: { name: string; content: BlobPart }): void {
    saveFile(name, content);
  }

  /** A page without HTTPS has no clipboard, so there the text is shown for copying by hand. */
  async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#say(() => this.tr('copied'));
    } catch {
      const title = (): string => this.tr('copyByHand');
      const dialog = new ToolDialog(this.tr, title, this.view.gameView);
      const field = new LineEdit(text.replace('\n', ' '));
      field.setAccessibleName(title);
      dialog.setRows([field]);
      dialog.show();
      field.native.select();
    }
  }

  showOpened(): void {
    this.#say(() => `${this.tr('boardOpened')} ${this.tr('assisted')}`);
  }

  showImported(n: number): void {
    this.#say(() => this.tr('imported', { n }));
  }

  showRefusal({ code, params, message }: Error & { code?: unknown; params?: object }): void {
    this.#say(() => (isRefusalCode(code) ? this.tr(code, { ...params, message }) : message), true);
    this.view.gameView.problemFound.emit(message);
  }

  #say(text: UiText, isProblem = false): void {
    if (this.outlet?.isVisible) this.outlet.setText(text);
    else this.view.note.say(text, isProblem);
  }
}
