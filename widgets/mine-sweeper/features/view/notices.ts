import { BaseObject, Signal, textOf, type Dialog, type UiText } from 'slotkit';
import type { GameView } from '../../view/game-view.js';
import { Note } from './note.js';
import type { FeatureTr } from './strings.js';
import type { ToolDialog } from './tool-dialog.js';

/** Shows one dialog at a time, and says things where the player is looking. */
export class Notices extends BaseObject {
  static override className = 'Notices';

  readonly dialogOpened = new Signal(this);
  readonly dialogClosed = new Signal(this);
  readonly #note: Note;
  #dialog: Dialog | ToolDialog | undefined;
  #isAssistanceNews = false;

  constructor(
    private readonly view: GameView,
    private readonly tr: FeatureTr,
  ) {
    super(view);
    this.#note = new Note(view);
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

  /** In the dialog if one is open, and otherwise in `note`. The usual one lasts until `clear()`. */
  say(text: UiText, isProblem = false, note = this.#note): void {
    const dialog = this.#dialog;
    if (dialog?.isVisible && 'say' in dialog) dialog.say(text, isProblem);
    else if (isProblem || !this.#isAssistanceNews) note.say(text, isProblem);
    else note.say(() => `${textOf(text)} ${this.tr('assisted')}`.trim());
  }

  /** Says that the game sets no record. Until `clear()`, that also follows what else is said. */
  sayAssisted(text: UiText = ''): void {
    this.#isAssistanceNews = true;
    this.say(text);
  }

  /** Tells the page too, in English. */
  warn(text: UiText, english: string, note?: Note): void {
    this.say(text, true, note);
    this.view.reportProblem(english);
  }

  clear(): void {
    this.#isAssistanceNews = false;
    this.#note.clear();
  }
}
