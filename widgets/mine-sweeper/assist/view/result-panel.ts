import { HBoxLayout, Label, PushButton, VBoxLayout, Widget, type UiText } from 'slotkit';
import type { GameView } from '../../view/game-view.js';
import type { Summary } from '../model.js';
import { Figures } from './figures.js';
import { withdraw } from './note.js';
import type { Wording } from './wording.js';

/** The figures of a finished game, and after a loss the verdict. */
export class ResultPanel extends Widget {
  static override className = 'ResultPanel';

  readonly undoButton: PushButton;
  readonly replayButton: PushButton;
  readonly #figures = new Figures();
  readonly #verdict = new Label();
  readonly #remark = new Label();

  constructor(
    private readonly view: GameView,
    private readonly wording: Wording,
  ) {
    super();
    this.undoButton = new PushButton(() => wording.tr('undo'));
    this.replayButton = new PushButton(() => wording.tr('replay'));
    this.part.add('result');
    this.#verdict.ariaLive = 'polite';

    const buttons = new HBoxLayout();
    buttons.addWidget(this.undoButton, 1);
    buttons.addWidget(this.replayButton, 1);
    const layout = new VBoxLayout(this);
    layout.addWidget(this.#figures);
    layout.addWidget(this.#remark);
    layout.addLayout(buttons);
    // Last, because it comes late, and must not move a button from under the pointer.
    layout.addWidget(this.#verdict);
    this.hide();
  }

  showSummary({ won, ms, threeBV, solved, clicks, isAssisted, isBestTime }: Summary): void {
    const { wording } = this;
    const { tr } = wording;
    this.#figures.setFigures(() => [
      [tr('time'), wording.seconds(ms)],
      [tr('threeBV'), won ? threeBV : `${solved}/${threeBV}`],
      [tr('speed3BV'), wording.number((solved * 1000) / ms, { maximumFractionDigits: 2 })],
      [tr('efficiency'), wording.number(solved / clicks, { style: 'percent' })],
    ]);
    this.#remark.setText(() => tr(isAssisted ? 'assisted' : 'bestTime'));
    this.#remark.setVisible(isAssisted || isBestTime);
    this.#verdict.setText('');
    this.#verdict.setVisible(!won);
    // A page that hides the toolbar wants no buttons here either.
    const hasTools = !this.view.toolBar.menuButton.hidden;
    for (const button of [this.undoButton, this.replayButton]) button.setVisible(hasTools);
    this.show();
  }

  showVerdict(text: UiText): void {
    this.#verdict.setText(text);
  }

  clear(): void {
    withdraw(this, this.view);
  }
}
