import { connect } from 'slotkit';
import type { Session } from '../../controllers/session.js';
import type { Context } from '../context.js';
import type { RecordsController } from './records-controller.js';
import { RecordsDialog } from './view/records-dialog.js';
import { ResultPanel } from './view/result-panel.js';

export function wireRecords(
  context: Context,
  records: RecordsController,
): { panel: ResultPanel; review: (session: Session) => boolean } {
  const { game, view, actions, wording } = context;
  const panel = new ResultPanel(view, wording, [actions.undo, actions.replay]);
  connect(game, 'boardReset', panel, 'clear');
  connect(game, 'moveUndone', panel, 'clear');
  connect(actions.records, 'triggered', records, function showTable() {
    showRecords(context, records);
  });
  return {
    panel,
    /** A game counts even if the page has started another by now. Returns whether it is showing. */
    review(session) {
      const summary = records.score(session);
      if (session === game.session) panel.showSummary(summary);
      return session === game.session;
    },
  };
}

function showRecords(
  { game, actions, notices, pageWatcher, wording }: Context,
  records: RecordsController,
): void {
  const isNoGuess = game.isGuessFree;
  const commands = [actions.exportRecords, actions.importRecords];
  const dialog = new RecordsDialog(wording, { ...game.size, isNoGuess }, commands);
  const refresh = (): void => dialog.setRecords(records.records);
  connect(records, 'recordsChanged', dialog, refresh);
  connect(pageWatcher, 'storageChanged', dialog, refresh);
  refresh();
  void notices.run(dialog);
}
