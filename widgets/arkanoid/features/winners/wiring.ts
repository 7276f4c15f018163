import type { GameObjects } from '../../game-objects.js';
import { WINNERS } from '../../stored-formats.js';
import { TableDialog } from '../table-dialog.js';
import { WinnersModel } from './winners-model.js';

const [NAME, LEVELS, DATE] = [1, 3, 4];

export function showWinners({ levels: { set }, storage, translator, view }: GameObjects): void {
  const dialog = new TableDialog('winners', 'noWinners', translator, view);
  const model = new WinnersModel(translator, dialog);
  model.setWinners(storage.entries(WINNERS), set.source(set.count).id);
  dialog.table.setModel(model);
  dialog.showRows();
  // A name stays whole. On a phone, a long one pushes the last columns out to be scrolled to.
  const header = dialog.table.horizontalHeader;
  for (const column of [NAME, DATE]) header.setSectionResizeMode(column, 'ResizeToContents');
  header.setSectionResizeMode(LEVELS, innerWidth < 600 ? 'Fixed' : 'Stretch');
  header.setStretchLastSection(true);
  void view.showDialog(dialog);
}
