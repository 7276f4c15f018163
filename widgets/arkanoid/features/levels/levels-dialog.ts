import { connect, HBoxLayout, Label, PushButton, Signal, SpinBox } from 'slotkit';
import type { Action, Translator, Widget } from 'slotkit';
import { buttonFor, textLabel } from '../../view/controls.js';
import { GameDialog } from '../game-dialog.js';

/** Asks for a level by its number, and offers the other ways to a level. */
export class LevelsDialog extends GameDialog {
  static override className = 'LevelsDialog';

  readonly levelChosen = new Signal<number>(this);
  readonly number = new SpinBox();

  constructor(count: number, commands: Action[], translator: Translator, parent: Widget) {
    super('loadLevel', translator, parent);
    this.number.setRange(1, count);
    this.number.setCorrectionMode('KeepText');
    const label = new Label(() => this.tr('levelNumber', { count }));
    label.setBuddy(this.number);
    const play = new PushButton(() => this.tr('play'));
    play.setDefault(true);

    const row = new HBoxLayout();
    row.addWidget(this.number, 1);
    row.addWidget(play, 1);
    this.column.addWidget(label);
    this.column.addLayout(row);
    this.column.addWidget(textLabel('note', () => this.tr('dropHint')));
    for (const command of commands) this.column.addWidget(buttonFor(command));
    connect(play, 'clicked', this, 'choose');
  }

  /** A number out of range keeps the dialog open. */
  choose(): void {
    const { hasAcceptableInput, maximum, value } = this.number;
    if (hasAcceptableInput) this.levelChosen.emit(value);
    else this.showProblem({ code: 'noSuchLevel', values: { count: maximum } });
  }
}
