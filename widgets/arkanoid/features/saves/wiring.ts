import { connect } from 'slotkit';
import type { GameObjects } from '../../game-objects.js';
import { SavesDialog } from './saves-dialog.js';
import { SavesModel } from './saves-model.js';

export function showSaves({ guard, levels, storage, translator, view }: GameObjects): void {
  const dialog = new SavesDialog(translator, view);
  const saves = new SavesModel(storage, translator, dialog);
  const { table } = dialog;
  const loadChosen = (): Promise<void> => guard.continueFrom(saves.rowAt(table.currentIndex.row));
  const deleteChosen = async (): Promise<void> => {
    const save = saves.rowAt(table.currentIndex.row);
    if (!save) return;
    const date = saves.formatDate(save.time, 'short');
    if (await dialog.confirmDelete(save.checkpoint.level, date)) saves.remove(save);
  };
  table.setModel(saves);
  connect(dialog.saveButton, 'clicked', saves, () => saves.add(levels.progress));
  connect(dialog.deleteButton, 'clicked', saves, deleteChosen);
  connect(dialog.loadButton, 'clicked', guard, loadChosen);
  connect(table, 'activated', guard, loadChosen);
  connect(guard, 'commandTaken', dialog, 'accept');
  connect(saves, 'modelReset', dialog, 'showRows');
  saves.refresh();
  void view.showDialog(dialog);
}
