import { Action, connect, GridLayout, Label, pathIcon, VBoxLayout, Widget } from 'slotkit';
import type { Translator } from 'slotkit';
import { describeProblem, type Problem } from '../problems.js';
import { buttonFor } from './controls.js';
import styles from './overlays.css?inline';
import { strings } from './strings.js';

/** Tells the player what went wrong, without stopping the game. */
export class Notice extends Widget {
  static override className = 'Notice';
  static override styles = styles;

  readonly #text = new Label();
  readonly #offers = new Widget();
  readonly #translator: Translator;
  #problem: Problem | undefined;

  /** `offers` are the ways on when the list of levels is missing. */
  constructor(translator: Translator, offers: Action[], parent: Widget) {
    super(parent);
    this.#translator = translator;
    this.hide();
    this.#text.setAccessibleRole('alert');
    const column = new VBoxLayout(this.#offers);
    for (const offer of offers) column.addWidget(buttonFor(offer));
    const cross = pathIcon('M6 6l12 12M18 6L6 18');
    const dismiss = new Action(cross, () => translator.use(strings)('dismiss'), this);
    const dismissButton = buttonFor(dismiss);
    dismissButton.setToolButtonStyle('IconOnly');

    const layout = new GridLayout(this);
    layout.setContentsMargins(12, 8, 8, 8);
    layout.setColumnStretch(0, 1);
    layout.addWidget(this.#text, 0, 0);
    layout.addWidget(dismissButton, 0, 1, 1, 1, { vertical: 'start' });
    layout.addWidget(this.#offers, 1, 0, 1, 2);
    connect(dismiss, 'triggered', this, 'hide');
  }

  /** The warning that room is short yields to whatever is showing. */
  showProblem(problem: Problem): void {
    if (problem.code === 'roomNeeded' && !this.hidden) return;
    this.#problem = problem;
    this.#text.setText(() => describeProblem(problem, this.#translator.language));
    this.#offers.setVisible(problem.code === 'noList');
    this.show();
  }

  /** Takes back the news that a part of the game is missing. */
  clearMissingPart(): void {
    if (this.#problem?.code === 'partMissing') this.hide();
  }

  /** A new level answers every problem but the one that was found on the way to it. */
  clearForLevel(): void {
    if (this.#problem?.code !== 'progressNotStored') this.hide();
  }
}
