import { connect, GridLayout, Label, PushButton, Signal, VBoxLayout, Widget } from 'slotkit';
import type { Translator } from 'slotkit';
import type { Keyed } from '../../records.js';
import type { SavedGame } from '../../stored-formats.js';
import { levelName } from '../strings.js';
import { textLabel } from '../text-label.js';
import { GameDialog } from './game-dialog.js';

class SaveRow extends Widget {
  static override className = 'SaveRow';
}

export class SavesDialog extends GameDialog {
  static override className = 'SavesDialog';

  readonly saveRequested = new Signal(this);
  readonly loadRequested = new Signal<Keyed<SavedGame>>(this);
  readonly deleteRequested = new Signal<Keyed<SavedGame>>(this);
  readonly #saveButton = new PushButton(() => this.tr('save'));
  readonly #list = new VBoxLayout();
  #rows: Widget[] = [];

  constructor(canSave: boolean, translator: Translator, parent: Widget) {
    super('saves', translator, parent);
    this.#saveButton.setDefault(true);
    this.#saveButton.setEnabled(canSave);
    this.column.addWidget(this.#saveButton);
    this.column.addWidget(textLabel('note', () => this.tr('saveHint')));
    this.column.addLayout(this.#list);
    connect(this.#saveButton, 'clicked', this, 'saveRequested');
  }

  setSaves(saves: Keyed<SavedGame>[]): void {
    const hadFocus = this.#rows.some((row) => row.matches(':focus-within'));
    for (const row of this.#rows) row.destroy();
    this.#rows = saves.map((save) => this.#rowOf(save));
    if (saves.length === 0) this.#rows.push(new Label(() => this.tr('noSaves')));
    for (const row of this.#rows) this.#list.addWidget(row);
    if (hadFocus) this.closeButton.focus();
  }

  #rowOf(save: Keyed<SavedGame>): Widget {
    const { level: number, total, lives } = save.checkpoint;
    const name = levelName({ nameEn: save.name.en, nameRu: save.name.ru }, this.translator);
    const title = [this.tr('savedLevel', { number }), name].filter(Boolean).join(': ');
    const details = `${this.tr('savedStanding', { total, lives })}\n${this.formatDate(save.time, 'short')}`;
    const load = this.actionButton(this.tr('load'), () => this.loadRequested.emit(save));
    const remove = new PushButton(this.tr('delete'));
    connect(remove, 'clicked', this, () => this.deleteRequested.emit(save));

    const row = new SaveRow();
    row.setAccessibleRole('group');
    row.setAccessibleName(title);
    const grid = new GridLayout(row);
    grid.setContentsMargins(10, 8, 8, 8);
    grid.setColumnStretch(0, 1);
    grid.addWidget(new Label(title), 0, 0);
    grid.addWidget(textLabel('note', details), 1, 0);
    grid.addWidget(load, 0, 1);
    grid.addWidget(remove, 1, 1);
    return row;
  }
}
