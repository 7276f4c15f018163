import { connect, Dialog, DialogButtonBox, HBoxLayout, VBoxLayout } from 'slotkit';
import type { PushButton, Translator, Widget } from 'slotkit';
import type { ArkanoidStatus, Standing } from '../../../state.js';
import { textLabel } from '../../../view/controls.js';
import { Notice } from '../../../view/notice.js';
import { PlayArea } from '../../../view/play-area.js';
import { editorStrings, type EditorTr } from './strings.js';

/** The window in which a level is play-tested: the game's own field, with a way back. */
export class PlayTestDialog extends Dialog {
  static override className = 'PlayTestDialog';

  readonly area: PlayArea;
  readonly notice: Notice;
  readonly restartButton: PushButton;
  readonly #standing = textLabel('standing');
  readonly #verdict = textLabel('verdict');
  readonly #tr: EditorTr;

  constructor(translator: Translator, parent: Widget) {
    super(parent);
    const tr = (this.#tr = translator.use(editorStrings));
    this.setWindowTitle(() => tr('testTitle'));
    this.area = new PlayArea(translator, this);
    this.notice = new Notice(translator, [], this.area);
    this.#verdict.setAccessibleRole('status');
    this.#verdict.setParent(this.area);
    const buttons = new DialogButtonBox();
    this.restartButton = buttons.addButton(() => tr('restart'), 'Reset');
    this.restartButton.setAutoDefault(false);
    buttons.addButton(() => tr('back'), 'Reject').classList.add('main');
    connect(buttons, 'rejected', this, 'reject');

    const readings = new HBoxLayout();
    readings.addWidget(this.#standing, 0, { vertical: 'center' });
    readings.addWidget(this.area.tray, 1);
    readings.addWidget(this.area.fireButton);
    const layout = new VBoxLayout(this);
    layout.addWidget(this.area, 1);
    layout.addLayout(readings);
    layout.addWidget(buttons);
  }

  present(): void {
    this.notice.hide();
    this.show();
    this.area.takeFocus();
  }

  setStatus(status: ArkanoidStatus): void {
    const isOver = status === 'won' || status === 'lost';
    this.#verdict.setText(isOver ? () => this.#tr(status === 'won' ? 'cleared' : 'gameOver') : '');
  }

  setStanding({ score, lives }: Standing): void {
    this.#standing.setText(() => this.#tr('standing', { score, lives }));
  }
}
