import { BaseObject, Signal, type Dialog, type UiText } from 'slotkit';
import type { GameView } from '../../view/game-view.js';
import { Note } from './note.js';
import { ToolDialog } from './tool-dialog.js';

/** Shows one dialog at a time, and says things where the player is looking. */
export class Notices extends BaseObject {
  static override className = 'Notices';

  readonly dialogOpened = new Signal(this);
  readonly dialogClosed = new Signal(this);
  /** Lasts until the next move. */
  readonly note: Note;
  #dialog: Dialog | undefined;

  constructor(private readonly view: GameView) {
    super(view);
    this.note = new Note(view);
  }

  /** Destroys the dialog once it has closed. Resolves to whether it was accepted. */
  async run(dialog: Dialog): Promise<boolean> {
    this.#dialog?.reject();
    this.#dialog = dialog;
    dialog.setParent(this.view);
    this.dialogOpened.emit();
    const result = await dialog.exec();
    this.dialogClosed.emit();
    dialog.destroy();
    return result === 'accepted';
  }

  /** In the dialog if one is open, and otherwise in `note`. */
  say(text: UiText, isProblem = false, note = this.note): void {
    const dialog = this.#dialog;
    (dialog instanceof ToolDialog && dialog.isVisible ? dialog : note).say(text, isProblem);
  }

  /** Tells the page too, in English. */
  warn(text: UiText, english: string, note?: Note): void {
    this.say(text, true, note);
    this.view.reportProblem(english);
  }
}
