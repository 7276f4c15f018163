import { connect, HBoxLayout, LineEdit, Signal, VBoxLayout, Widget } from 'slotkit';
import type { ArkanoidStatus, Ending } from '../state.js';
import styles from './overlays.css?inline';
import type { GameTr } from './strings.js';
import { textLabel } from './text-label.js';
import { ToolButton } from './tool-button.js';

const LONGEST_NAME = 24;

/** Victory or Game Over. It covers the field only, and leaves the page and the focus alone. */
export class EndScreen extends Widget {
  static override className = 'EndScreen';
  static override styles = styles;

  readonly retryRequested = new Signal(this);
  readonly newGameRequested = new Signal(this);
  readonly dialogRequested = new Signal<'winners'>(this);
  readonly nameEdited = new Signal<string>(this);
  readonly #name = new LineEdit();
  readonly #retry: ToolButton;
  readonly #winners: ToolButton;
  #ending: Ending = { won: false, total: 0 };

  constructor(tr: GameTr, field: Widget, parent: Widget) {
    super(parent);
    this.hide();
    this.#name.native.maxLength = LONGEST_NAME;
    this.#name.setAccessibleName(() => tr('yourName'));
    this.#name.setPlaceholderText(() => tr('yourName'));
    this.#retry = new ToolButton(() => tr('retry'), field);
    this.#winners = new ToolButton(() => tr('winners'), field);
    this.#winners.keepsFocus = true;
    const again = new ToolButton(() => tr('playAgain'), field);
    again.setDefault(true);
    this.#retry.objectName = 'retry';
    this.#winners.objectName = 'winners';
    again.objectName = 'playAgain';

    const buttons = new HBoxLayout();
    buttons.addStretch();
    for (const button of [this.#retry, this.#winners, again]) buttons.addWidget(button);
    buttons.addStretch();
    const heading = textLabel('heading', () => tr(this.#ending.won ? 'victory' : 'gameOver'));
    heading.setAccessibleRole('alert');
    const layout = new VBoxLayout(this);
    layout.addStretch(1);
    layout.addWidget(heading);
    layout.addWidget(
      textLabel('hint', () => tr(this.#ending.won ? 'victoryText' : 'gameOverText')),
    );
    layout.addWidget(textLabel('total', () => tr('finalTotal', { total: this.#ending.total })));
    layout.addWidget(this.#name, 0, { horizontal: 'center' });
    layout.addLayout(buttons);

    connect(this.#retry, 'clicked', this, 'retryRequested');
    connect(again, 'clicked', this, 'newGameRequested');
    connect(this.#winners, 'clicked', this, 'requestWinners');
    connect(this.#name, 'returnPressed', this, 'requestWinners');
    connect(this.#name, 'textChanged', this, 'editName');
  }

  requestWinners(): void {
    this.dialogRequested.emit('winners');
  }

  editName(text: string): void {
    this.nameEdited.emit(text.trim());
  }

  setStatus(status: ArkanoidStatus): void {
    this.setVisible(status === 'won' || status === 'lost');
  }

  /** Offers the name that a win is stored under, for the player to change. */
  showWinner(name: string): void {
    this.#name.blockSignals(true);
    this.#name.setText(name);
    this.#name.blockSignals(false);
  }

  present(ending: Ending): void {
    this.#ending = ending;
    this.#name.setVisible(ending.won);
    this.#winners.setVisible(ending.won);
    this.#retry.setVisible(!ending.won);
    this.retranslate();
  }

  protected override paintEvent(): void {
    this.toggleAttribute('data-won', this.#ending.won);
  }
}
