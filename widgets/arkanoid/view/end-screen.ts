import { connect, HBoxLayout, LineEdit, VBoxLayout, Widget, type ToolButton } from 'slotkit';
import type { GameActions } from '../actions.js';
import type { ArkanoidStatus, Ending } from '../state.js';
import { buttonFor, textLabel } from './controls.js';
import styles from './overlays.css?inline';
import type { GameTr } from './strings.js';

const LONGEST_NAME = 24;

/** Victory or Game Over. It covers the field only, and leaves the page and the focus alone. */
export class EndScreen extends Widget {
  static override className = 'EndScreen';
  static override styles = styles;

  readonly nameEdit = new LineEdit();
  readonly #remark = textLabel('hint');
  readonly #retry: ToolButton;
  readonly #winners: ToolButton;
  #ending: Ending = { won: false, total: 0 };

  constructor(
    private readonly tr: GameTr,
    actions: GameActions,
    parent: Widget,
  ) {
    super(parent);
    this.hide();
    this.nameEdit.setMaxLength(LONGEST_NAME);
    this.nameEdit.setAccessibleName(() => tr('yourName'));
    this.nameEdit.setPlaceholderText(() => tr('yourName'));
    this.#remark.setAccessibleRole('status');
    this.#retry = buttonFor(actions.retry);
    this.#winners = buttonFor(actions.winners);
    const again = buttonFor(actions.playAgain);
    again.classList.add('main');

    const buttons = new HBoxLayout();
    buttons.addStretch();
    for (const button of [this.#retry, this.#winners, again]) buttons.addWidget(button);
    buttons.addStretch();
    const heading = textLabel('heading', () => tr(this.#ending.won ? 'victory' : 'gameOver'));
    heading.setAccessibleRole('alert');
    const layout = new VBoxLayout(this);
    layout.addStretch(1);
    layout.addWidget(heading);
    layout.addWidget(this.#remark);
    layout.addWidget(textLabel('total', () => tr('finalTotal', { total: this.#ending.total })));
    layout.addWidget(this.nameEdit, 0, { horizontal: 'center' });
    layout.addLayout(buttons);
    connect(this.nameEdit, 'textEdited', this, 'checkName');
  }

  setStatus(status: ArkanoidStatus): void {
    this.setVisible(status === 'won' || status === 'lost');
  }

  present(ending: Ending): void {
    this.#ending = ending;
    this.#remark.setText(() => this.tr(ending.won ? 'victoryText' : 'gameOverText'));
    this.nameEdit.setVisible(ending.won);
    this.#winners.setVisible(ending.won);
    this.#retry.setVisible(!ending.won);
    this.retranslate();
  }

  showBetterWin(total: number): void {
    this.#remark.setText(() => this.tr('betterWin', { total }));
  }

  checkName({ length }: string): void {
    const key = length < LONGEST_NAME ? 'victoryText' : 'longestName';
    this.#remark.setText(() => this.tr(key, { count: LONGEST_NAME }));
  }

  protected override paintEvent(): void {
    this.toggleAttribute('data-won', this.#ending.won);
  }
}
