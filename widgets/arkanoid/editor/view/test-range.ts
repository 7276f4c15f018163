import { HBoxLayout, VBoxLayout, Widget, type Label, type Translator } from 'slotkit';
import type { Game } from '../../engine/game.js';
import type { ArkanoidStatus, Standing } from '../../state.js';
import { Banner } from '../../view/banner.js';
import { Field } from '../../view/field.js';
import { PlayerInput } from '../../view/player-input.js';
import { PrizeTray } from '../../view/prize-tray.js';
import { textLabel } from '../../view/text-label.js';
import { HoldButton, ToolButton } from '../../view/tool-button.js';
import { editorStrings, type EditorTr } from './strings.js';

/** The page on which a level is play-tested: the game's own field, with a way back. */
export class TestRange extends Widget {
  static override className = 'TestRange';

  readonly field: Field;
  readonly input: PlayerInput;
  readonly banner: Banner;
  readonly tray: PrizeTray;
  readonly backButton: ToolButton;
  readonly restartButton: ToolButton;
  readonly fireButton: HoldButton;
  readonly #standing = textLabel('standing');
  readonly #verdict: Label;
  readonly #tr: EditorTr;

  constructor(translator: Translator) {
    super();
    const tr = (this.#tr = translator.use(editorStrings));
    const stage = new Widget();
    stage.classList.add('sk-stage');
    stage.setMinimumHeight(0);
    this.field = new Field(tr, stage);
    this.input = new PlayerInput(this.field);
    this.banner = new Banner(translator, stage);
    this.tray = new PrizeTray(translator, this.field);
    this.backButton = new ToolButton(() => tr('back'), this.field);
    this.restartButton = new ToolButton(() => tr('restart'), this.field);
    this.fireButton = new HoldButton(() => tr('fire'), this.field);
    this.backButton.classList.add('main');
    this.#verdict = textLabel('verdict');
    this.#verdict.setAccessibleRole('status');
    this.#verdict.setParent(stage);

    const buttons = new HBoxLayout();
    for (const button of [this.backButton, this.restartButton, this.fireButton]) {
      buttons.addWidget(button);
    }
    const readings = new HBoxLayout();
    readings.addWidget(this.#standing);
    readings.addWidget(this.tray, 1);
    const layout = new VBoxLayout(this);
    layout.addLayout(buttons);
    layout.addWidget(stage, 1);
    layout.addLayout(readings);
  }

  setStatus(status: ArkanoidStatus): void {
    for (const view of [this.field, this.input, this.banner]) view.setStatus(status);
    const isOver = status === 'won' || status === 'lost';
    this.#verdict.setText(isOver ? () => this.#tr(status === 'won' ? 'cleared' : 'gameOver') : '');
  }

  setStanding({ score, lives }: Standing): void {
    this.#standing.setText(() => this.#tr('standing', { score, lives }));
  }

  showFrame(game: Game): void {
    this.field.showFrame(game);
    this.tray.showFrame(game);
    this.fireButton.setEnabled(game.activePrizes.traits.weapon !== null);
  }
}
