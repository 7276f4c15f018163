import { HBoxLayout, Label, Signal, SpinBox, type Translator, type Widget } from 'slotkit';
import { textLabel } from '../text-label.js';
import { GameDialog } from './game-dialog.js';

/** Asks for a level by its number. Other sources of levels are added with `addAction()`. */
export class LevelsDialog extends GameDialog {
  static override className = 'LevelsDialog';

  readonly levelChosen = new Signal<number>(this);

  constructor(current: number, count: number, translator: Translator, parent: Widget) {
    super('loadLevel', translator, parent);
    const number = new SpinBox();
    number.setRange(1, count);
    number.setValue(current);
    const label = new Label(() => this.tr('levelNumber', { count }));
    label.setBuddy(number);
    const play = this.actionButton(
      () => this.tr('play'),
      () => this.levelChosen.emit(number.value),
    );
    play.setDefault(true);

    const row = new HBoxLayout();
    row.addWidget(number, 1);
    row.addWidget(play, 1);
    this.column.addWidget(label);
    this.column.addLayout(row);
    this.column.addWidget(textLabel('note', () => this.tr('dropHint')));
  }
}
