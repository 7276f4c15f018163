import type { GameObjects } from '../../game-objects.js';
import { WINNERS } from '../../stored-formats.js';
import { TableDialog } from '../table-dialog.js';
import { WinnersModel } from './winners-model.js';

export function showWinners({ levels: { set }, storage, translator, view }: GameObjects): void {
  const dialog = new TableDialog('winners', 'noWinners', translator, view);
  const model = new WinnersModel(translator, dialog);
  model.setWinners(storage.entries(WINNERS), set.source(set.count).id);
  dialog.table.setModel(model);
  dialog.showRows();
  void view.showDialog(dialog);
}
