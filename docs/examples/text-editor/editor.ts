import {
  connect,
  FileDialog,
  FileDrop,
  InputDialog,
  Label,
  MainWindow,
  MessageBox,
  PlainTextEdit,
  type WidgetEvent,
} from 'slotkit';
import { TextFile } from './text-file.js';

const UNTITLED = 'untitled.txt';
const MAX_BYTES = 1_000_000;

/** The window, and what happens to its document. */
export class Editor extends MainWindow {
  readonly edit = new PlainTextEdit();
  readonly #position = new Label();
  #fileName = UNTITLED;
  #file = new TextFile();

  constructor() {
    super();
    this.edit.setAccessibleName('Text');
    this.edit.setPlaceholderText('Type here, or drop a text file.');
    this.setCentralWidget(this.edit);
    this.statusBar.addPermanentWidget(this.#position);

    connect(this.edit, 'modificationChanged', this, 'setWindowModified');
    connect(this.edit, 'modificationChanged', this, 'showStatus');
    connect(this.edit, 'selectionChanged', this, 'showStatus');
    connect(this.edit, 'textChanged', this, 'showStatus');
    connect(new FileDrop(this), 'fileDropped', this, 'load');
    this.#setFileName(UNTITLED);
  }

  async newFile(): Promise<void> {
    if (!(await this.#mayDiscard())) return;
    this.#start(new TextFile(), UNTITLED);
  }

  async open(): Promise<void> {
    const file = await FileDialog.getOpenFileName(this);
    if (file) await this.load(file);
  }

  async load(file: File): Promise<void> {
    const content = await this.#read(file);
    if (content === null || !(await this.#mayDiscard())) return;
    this.#start(new TextFile(content), file.name);
    if (!this.#file.isMixed) return;
    await MessageBox.information(
      this,
      'Mixed line ends',
      `If you change ${file.name}, all its lines will end as the first does.`,
    );
  }

  save(): void {
    const content = this.#file.contentFor(this.edit.plainText);
    FileDialog.saveFileContent(content, this.#fileName);
    this.edit.setModified(false);
    this.statusBar.showMessage('Saved to your downloads', 3000);
  }

  async saveAs(): Promise<void> {
    const name = await InputDialog.getText(
      this,
      'Save As',
      'File name:',
      'Normal',
      this.#fileName,
    );
    if (!name) return;
    this.#setFileName(name);
    this.save();
  }

  async paste(): Promise<void> {
    try {
      await this.edit.paste();
    } catch {
      this.statusBar.showMessage('The browser allows only Ctrl+V.', 5000);
    }
  }

  showStatus(): void {
    const { plainText, cursorPosition, isModified } = this.edit;
    const lines = plainText.slice(0, cursorPosition).split('\n');
    const column = lines[lines.length - 1].length + 1;
    const name = this.#fileName + (isModified ? '*' : '');
    this.#position.setText(`${name} · Ln ${lines.length}, Col ${column}`);
  }

  protected override async closeEvent(event: WidgetEvent): Promise<void> {
    if (!(await this.#mayDiscard())) event.ignore();
  }

  /** Offers to save any changes. Gives `false` if the user cancels. */
  async #mayDiscard(): Promise<boolean> {
    if (!this.edit.isModified) return true;
    const answer = await MessageBox.warning(
      this,
      'Unsaved changes',
      `Save the changes to ${this.#fileName}?`,
      ['Save', 'Discard', 'Cancel'],
      'Save',
    );
    if (answer === 'Save') this.save();
    return answer !== 'Cancel';
  }

  /** Gives the file's text, or else says why not and gives `null`. */
  async #read(file: File): Promise<string | null> {
    if (file.size > MAX_BYTES) return this.#refuse(file, 'is over 1 MB');
    try {
      // `ignoreBOM` leaves the mark in the text.
      const options = { fatal: true, ignoreBOM: true };
      const decoder = new TextDecoder('utf-8', options);
      return decoder.decode(await file.arrayBuffer());
    } catch {
      return this.#refuse(file, 'cannot be read as UTF-8 text');
    }
  }

  async #refuse(file: File, reason: string): Promise<null> {
    await MessageBox.warning(this, 'Not opened', `${file.name} ${reason}.`);
    return null;
  }

  #start(file: TextFile, name: string): void {
    this.#file = file;
    this.edit.setPlainText(file.text);
    this.#setFileName(name);
  }

  #setFileName(name: string): void {
    this.#fileName = name;
    this.setWindowTitle(`${name}[*] – Text editor`);
    this.showStatus();
  }
}
