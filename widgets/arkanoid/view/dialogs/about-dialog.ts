import { GridLayout, Label, type Translator, type Widget } from 'slotkit';
import { PRIZE_NAMES, PRIZES } from '../../engine/prizes.js';
import { prizeName } from '../strings.js';
import { textLabel } from '../text-label.js';
import { GameDialog } from './game-dialog.js';

const LEGEND_COLUMNS = 2;

/** The story, the controls, a legend of the prizes and the credits. */
export class AboutDialog extends GameDialog {
  static override className = 'AboutDialog';

  constructor(translator: Translator, parent: Widget) {
    super('title', translator, parent);
    const legend = new GridLayout();
    PRIZE_NAMES.forEach((prize, index) => {
      const entry = textLabel('legend', () => prizeName(prize, translator));
      entry.style.setProperty('--picture', `var(--picture-${prize})`);
      entry.toggleAttribute('data-harmful', PRIZES[prize].harmful === true);
      legend.addWidget(entry, Math.floor(index / LEGEND_COLUMNS), index % LEGEND_COLUMNS);
    });
    // The focus starts here, or the dialog would open scrolled down to its only button.
    const story = new Label(() => this.tr('story'));
    story.setFocusPolicy('ClickFocus');
    this.column.setSpacing(14);
    this.column.addWidget(story);
    this.column.addWidget(textLabel('note', () => this.tr('help')));
    this.column.addLayout(legend);
    this.column.addWidget(textLabel('note', () => this.tr('credits')));
  }
}
