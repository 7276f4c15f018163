import { connect, GridLayout, Label, Signal, Widget, type Translator } from 'slotkit';
import type { Problem } from '../state.js';
import styles from './overlays.css?inline';
import { describeProblem } from './problems.js';
import { strings } from './strings.js';
import { icon, ToolButton } from './tool-button.js';

/** Tells the player what went wrong, without stopping the game. */
export class Notice extends Widget {
  static override className = 'Notice';
  static override styles = styles;

  readonly solidFillRequested = new Signal(this);
  readonly #text = new Label();
  readonly #offer: ToolButton;
  readonly #translator: Translator;

  constructor(translator: Translator, field: Widget, parent: Widget) {
    super(parent);
    const tr = translator.use(strings);
    this.#translator = translator;
    this.hide();
    this.#text.setAccessibleRole('alert');
    this.#offer = new ToolButton(() => tr('solidFill'), field);
    this.#offer.setDefault(true);
    const dismiss = new ToolButton('', field);
    dismiss.setIcon(icon('dismiss'));
    dismiss.setAccessibleName(() => tr('dismiss'));

    const layout = new GridLayout(this);
    layout.setContentsMargins(12, 8, 8, 8);
    layout.setColumnStretch(0, 1);
    layout.addWidget(this.#text, 0, 0);
    layout.addWidget(dismiss, 0, 1, 1, 1, { vertical: 'start' });
    layout.addWidget(this.#offer, 1, 0, 1, 2, { horizontal: 'start' });
    connect(dismiss, 'clicked', this, 'hide');
    connect(this.#offer, 'clicked', this, 'hide');
    connect(this.#offer, 'clicked', this, 'solidFillRequested');
  }

  present(problem: Problem): void {
    this.#text.setText(() => describeProblem(problem, this.#translator.language));
    this.#offer.setVisible(problem.code === 'noList');
    this.show();
  }
}
