import {
  ColorDialog,
  connect,
  FileDialog,
  FileDrop,
  MainWindow,
  MessageBox,
  Pixmap,
  Signal,
  type WidgetEvent,
} from 'slotkit';
import { Paper } from './paper.js';
import { blankSheet, Sketch } from './sketch.js';

const UNTITLED = 'sketch.png';

/** The window, and what happens to its sketch. */
export class Pad extends MainWindow {
  readonly colorChanged = new Signal<string>(this);
  readonly sketch = new Sketch(this);
  readonly paper = new Paper(this.sketch);
  #fileName = UNTITLED;

  constructor() {
    super();
    this.setCentralWidget(this.paper);
    connect(this.sketch.undoStack, 'cleanChanged', this, (isClean) =>
      this.setWindowModified(!isClean),
    );
    connect(new FileDrop(this), 'fileDropped', this, 'load');
    this.#start(blankSheet(), UNTITLED);
  }

  async newSketch(): Promise<void> {
    if (await this.#mayDiscard()) this.#start(blankSheet(), UNTITLED);
  }

  async open(): Promise<void> {
    const filter = 'Pictures (*.png *.jpg *.jpeg)';
    const file = await FileDialog.getOpenFileName(this, 'Open', '', filter);
    if (file) await this.load(file);
  }

  async load(file: File): Promise<void> {
    try {
      const picture = await Pixmap.load(file);
      const name = file.name.replace(/(\.\w+)?$/, '.png');
      if (await this.#mayDiscard()) this.#start(picture, name);
    } catch (error) {
      await MessageBox.warning(
        this,
        'Not opened',
        (error as Error).message,
      );
    }
  }

  async save(): Promise<void> {
    const { picture, undoStack } = this.sketch;
    const { index } = undoStack;
    FileDialog.saveFileContent(await picture.toBlob(), this.#fileName);
    // Another stroke may have come during the wait.
    if (undoStack.index === index) undoStack.setClean();
    this.statusBar.showMessage('Saved to your downloads', 3000);
  }

  async chooseColor(): Promise<void> {
    const { penColor } = this.paper;
    const color = await ColorDialog.getColor(penColor, this, 'Pen colour');
    if (!color) return;
    this.paper.setPenColor(color);
    this.colorChanged.emit(color);
  }

  protected override async closeEvent(event: WidgetEvent): Promise<void> {
    if (!(await this.#mayDiscard())) event.ignore();
  }

  /** Offers to save any changes. Gives `false` if the user cancels. */
  async #mayDiscard(): Promise<boolean> {
    if (!this.isWindowModified) return true;
    const answer = await MessageBox.warning(
      this,
      'Unsaved changes',
      `Save the changes to ${this.#fileName}?`,
      ['Save', 'Discard', 'Cancel'],
      'Save',
    );
    if (answer === 'Save') await this.save();
    return answer !== 'Cancel';
  }

  #start(background: Pixmap, name: string): void {
    this.#fileName = name;
    this.sketch.start(background);
    this.setWindowTitle(`${name}[*] – Sketch pad`);
    const { width, height } = background;
    this.statusBar.showMessage(`${name}, ${width} × ${height}`);
  }
}
