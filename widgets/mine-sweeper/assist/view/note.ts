import { htmlNode, Label, PushButton, VBoxLayout, Widget, type UiText } from 'slotkit';
import type { GameView } from '../../view/game-view.js';
import styles from './assist.css?inline';

class ProgressBar extends Widget {
  static override className = 'ProgressBar';

  readonly native = htmlNode('progress');

  protected override paintEvent(): void {
    this.append(this.native);
  }
}

/** Hides a widget. If it has the focus, the board gets it, so the keyboard stays with the game. */
export function withdraw(widget: Widget, view: GameView): void {
  const hadFocus = widget.matches(':focus-within');
  widget.hide();
  if (hadFocus) view.focus({ preventScroll: true });
}

/** A remark under the board, which a screen reader also says. It may offer one action. */
export class Note extends Widget {
  static override className = 'Note';
  static override styles = styles;

  readonly button: PushButton;
  readonly #view: GameView;
  readonly #label = new Label();
  readonly #bar = new ProgressBar();

  constructor(view: GameView, action?: UiText) {
    super();
    this.#view = view;
    this.button = new PushButton(action);
    this.button.setVisible(!!action);
    this.part.add('note');
    const layout = new VBoxLayout(this);
    for (const row of [this.#label, this.#bar, this.button]) layout.addWidget(row);
    this.hide();
  }

  say(text: UiText, isProblem = false): void {
    this.#label.setText(text);
    this.#bar.hide();
    this.toggleAttribute('data-problem', isProblem);
    this.show();
    this.#view.announcer.setText(text);
  }

  /** `null` ends it. */
  showProgress(text: UiText, progress: number | null): void {
    if (progress === null) {
      if (!this.#bar.hidden) this.clear();
      return;
    }
    if (this.hidden || this.#bar.hidden) this.say(text);
    this.#bar.native.ariaLabel = this.#label.text;
    this.#bar.native.value = progress;
    this.#bar.show();
  }

  clear(): void {
    withdraw(this, this.#view);
  }
}
