import { Label, ProgressBar, ToolButton, VBoxLayout, Widget } from 'slotkit';
import type { Action, UiText } from 'slotkit';
import { clickOnce } from '../../../common/click-once.js';
import type { GameView } from '../../view/game-view.js';
import styles from './features.css?inline';

export function textButton(action: Action): ToolButton {
  const button = new ToolButton();
  button.setSizePolicy('Ignored', 'Preferred');
  button.setDefaultAction(action);
  button.classList.add('text-button');
  clickOnce(button);
  return button;
}

/** A remark under the board, which a screen reader also says. It may offer one action. */
export class Note extends Widget {
  static override className = 'Note';
  static override styles = styles;

  readonly button: ToolButton | undefined;
  readonly #label = new Label();
  readonly #bar = new ProgressBar();

  constructor(
    private readonly view: GameView,
    action?: Action,
  ) {
    super();
    this.part.add('note');
    this.button = action && textButton(action);
    this.#bar.setTextVisible(false);
    const layout = new VBoxLayout(this);
    for (const row of [this.#label, this.#bar, this.button]) if (row) layout.addWidget(row);
    view.addPanel(this);
  }

  say(text: UiText, isProblem = false): void {
    this.#label.setText(text);
    this.#bar.hide();
    this.toggleAttribute('data-problem', isProblem);
    this.view.showPanel(this, text);
  }

  /** `progress` runs from 0 to 1, and `null` ends it. */
  showProgress(text: UiText, progress: number | null): void {
    if (progress === null) {
      if (!this.#bar.hidden) this.clear();
      return;
    }
    if (this.hidden || this.#bar.hidden) this.say(text);
    this.#bar.setAccessibleName(text);
    this.#bar.setValue(Math.round(progress * 100));
    this.#bar.show();
  }

  clear(): void {
    this.view.hidePanel(this);
  }
}
