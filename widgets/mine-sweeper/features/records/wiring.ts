import { connect } from 'slotkit';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { RecordsDialog } from './view/records-dialog.js';

export function wire(element: MineSweeper): { showRecords(): void } {
  const { game, actions, records, notices, pageWatcher, wording } = contextOf(element);
  return {
    showRecords() {
      const category = { ...game.size, isNoGuess: game.noGuess.isGuessFree };
      const commands = [actions.exportRecords, actions.importRecords];
      const dialog = new RecordsDialog(wording, category, commands);
      const refresh = (): void => dialog.setRecords(records.records);
      connect(records, 'recordsChanged', dialog, refresh);
      connect(pageWatcher, 'storageChanged', dialog, refresh);
      refresh();
      void notices.run(dialog);
    },
  };
}
