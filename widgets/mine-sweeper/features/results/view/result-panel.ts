import { guardAgainstClicks, HBoxLayout, Label, VBoxLayout, Widget } from 'slotkit';
import type { Action, UiText } from 'slotkit';
import type { GameView } from '../../../view/game-view.js';
import type { Summary } from '../../model.js';
import { Figures } from '../../view/figures.js';
import { textButton } from '../../view/note.js';
import type { Wording } from '../../view/wording.js';

/** The figures of a finished game, and after a loss the verdict. */
export class ResultPanel extends Widget {
  static override className = 'ResultPanel';

  readonly #figures = new Figures();
  readonly #verdict = new Label();
  readonly #remark = new Label();

  constructor(
    private readonly view: GameView,
    private readonly wording: Wording,
    actions: readonly Action[],
  ) {
    super();
    this.part.add('result');
    this.#verdict.ariaLive = 'polite';
    const buttons = new HBoxLayout();
    for (const action of actions) buttons.addWidget(textButton(action), 1);
    const layout = new VBoxLayout(this);
    layout.addWidget(this.#figures);
    layout.addWidget(this.#remark);
    layout.addLayout(buttons);
    // Last, because it comes late, and must not move a button from under the pointer.
    layout.addWidget(this.#verdict);
    view.addPanel(this);
  }

  showSummary({ won, ms, threeBV, solved, clicks, remark }: Summary): void {
    const { wording } = this;
    const { tr } = wording;
    this.#figures.setFigures(() => [
      [tr('time'), wording.seconds(ms)],
      [tr('threeBV'), won ? threeBV : `${solved}/${threeBV}`],
      [tr('speed3BV'), wording.number((solved * 1000) / ms, { maximumFractionDigits: 2 })],
      [tr('efficiency'), wording.number(solved / clicks, { style: 'percent' })],
    ]);
    this.#remark.setText(() => (remark ? tr(remark) : ''));
    this.#remark.setVisible(!!remark);
    this.#verdict.setText('');
    this.#verdict.setVisible(!won);
    this.show();
    // It may appear under the finger that ended the game, whose click is still to come.
    if (this.view.hasFocusWithin) guardAgainstClicks(this.ownerDocument.defaultView);
  }

  showVerdict(text: UiText): void {
    this.#verdict.setText(text);
  }

  clear(): void {
    this.view.hidePanel(this);
  }
}
