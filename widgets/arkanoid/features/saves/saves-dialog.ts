import { MessageBox, type Translator, type Widget } from 'slotkit';
import { clickOnce } from '../../../common/click-once.js';
import { textLabel } from '../../view/controls.js';
import { TableDialog } from '../table-dialog.js';

export class SavesDialog extends TableDialog {
  static override className = 'SavesDialog';

  readonly saveButton = this.buttons.addButton(() => this.tr('save'), 'Action');
  readonly loadButton = this.buttons.addButton(() => this.tr('load'), 'Action');
  readonly deleteButton = this.buttons.addButton(() => this.tr('delete'), 'Action');

  constructor(translator: Translator, parent: Widget) {
    super('saves', 'noSaves', translator, parent);
    this.column.addWidget(textLabel('note', () => this.tr('saveHint')));
    for (const button of this.buttons.buttons) {
      // Enter in the table loads its row, and must do nothing else.
      button.setAutoDefault(false);
      clickOnce(button);
    }
  }

  /** The newest save is chosen. */
  override showRows(): void {
    super.showRows();
    const hasRows = !this.table.hidden;
    if (hasRows) this.table.selectRow(0);
    this.loadButton.setEnabled(hasRows);
    this.deleteButton.setEnabled(hasRows);
    this.notice.hide();
  }

  async confirmDelete(level: number, date: string): Promise<boolean> {
    const text = this.tr('deleteSave', { level, date });
    return (await MessageBox.question(this, this.windowTitle, text, ['Yes', 'No'], 'No')) === 'Yes';
  }
}
