import { connect, Dialog, Signal, VBoxLayout } from 'slotkit';
import type { Translator, Widget, WidgetEvent, WidgetKeyEvent } from 'slotkit';
import { FileDrop } from '../../../common/file-drop.js';
import styles from './editor-dialog.css?inline';
import { editorStrings } from './strings.js';
import { TestRange } from './test-range.js';
import { Workbench } from './workbench.js';

/** The editor's window. It fills the screen, however small the game is, and shows one of two pages. */
export class EditorDialog extends Dialog {
  static override className = 'EditorDialog';
  static override styles = styles;

  /** The author has gone back from a play-test. */
  readonly testLeft = new Signal(this);
  readonly workbench: Workbench;
  readonly testRange: TestRange;
  readonly fileDrop = new FileDrop(this);

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    this.workbench = new Workbench(translator);
    this.testRange = new TestRange(translator);
    this.setWindowTitle(() =>
      translator.use(editorStrings)(this.#isTesting ? 'testTitle' : 'editor'),
    );
    const layout = new VBoxLayout(this);
    for (const page of [this.workbench, this.testRange]) {
      page.setMinimumHeight(0);
      layout.addWidget(page, 1);
    }
    this.testRange.hide();
    // The browser focuses the first button otherwise, and that one replaces the draft.
    this.workbench.canvas.autofocus = true;

    connect(this.workbench.toolBar.buttons.close, 'clicked', this, 'reject');
    connect(this.testRange.backButton, 'clicked', this, 'showWorkbench');
    connect(this.fileDrop, 'fileDropped', this, 'showWorkbench');
    // The game behind the dialog would take the same file, and start playing it.
    for (const type of ['dragover', 'drop']) {
      this.addEventListener(type, (event) => event.stopPropagation());
    }
  }

  get #isTesting(): boolean {
    return !this.testRange.hidden;
  }

  showTestRange(): void {
    this.testRange.show();
    this.workbench.hide();
    this.update();
    this.testRange.field.focus();
  }

  showWorkbench(): void {
    if (!this.#isTesting) return;
    this.workbench.show();
    this.testRange.hide();
    this.update();
    this.workbench.canvas.focus();
    this.testLeft.emit();
  }

  /** Escape goes back one page. Left to the browser, a second press would close the dialog anyway. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.key !== 'Escape') event.ignore();
    else if (!event.native.repeat) this.close();
  }

  protected override closeEvent(event: WidgetEvent): void {
    if (this.#isTesting) event.ignore();
    this.showWorkbench();
  }
}
