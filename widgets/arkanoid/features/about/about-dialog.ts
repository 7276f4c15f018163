import { FormLayout, Label, type Action, type Translator, type Widget } from 'slotkit';
import { PRIZE_NAMES } from '../../engine/prizes.js';
import { prizeName } from '../../view/strings.js';
import { gridOf, textLabel } from '../../view/controls.js';
import { dressAsPrize } from '../../view/look.js';
import { GameDialog } from '../game-dialog.js';

const LEGEND_COLUMNS = 2;

/** The story, the controls, a legend of the prizes and the credits. */
export class AboutDialog extends GameDialog {
  static override className = 'AboutDialog';

  constructor(commands: Action[], translator: Translator, parent: Widget) {
    super('title', translator, parent);
    const keys = new FormLayout();
    keys.setSpacing(4);
    for (const command of commands) {
      const purpose = (): string => command.statusTip || command.iconText;
      keys.addRow(purpose, textLabel('keys', command.shortcuts.join(', ')));
    }
    const legend = PRIZE_NAMES.map((prize) => {
      const entry = textLabel('legend', () => prizeName(prize, translator));
      dressAsPrize(entry, prize);
      return entry;
    });
    // The focus starts here, or the dialog would open scrolled down to its only button.
    const story = new Label(() => this.tr('story'));
    story.setFocusPolicy('ClickFocus');
    this.column.setSpacing(14);
    this.column.addWidget(story);
    this.column.addWidget(textLabel('note', () => this.tr('help')));
    this.column.addLayout(keys);
    this.column.addLayout(gridOf(legend, LEGEND_COLUMNS));
    this.column.addWidget(textLabel('note', () => this.tr('credits')));
  }
}
