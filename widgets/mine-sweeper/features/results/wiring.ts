import { connect } from 'slotkit';
import type { Session } from '../../controllers/session.js';
import { placeOf } from '../../engine/grid.js';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { fatalCell } from '../played-game.js';
import { ResultPanel } from './view/result-panel.js';

interface ResultSlots {
  review(session: Session): Promise<void>;
  sayUndone(): void;
}

export function wire(element: MineSweeper): ResultSlots {
  const { game, view, actions, loader, records, notices, spotlight, wording, tr } =
    contextOf(element);
  const panel = new ResultPanel(view, wording, [actions.undo, actions.replay]);
  connect(game, 'boardReset', panel, 'clear');
  connect(game, 'moveUndone', panel, 'clear');
  return {
    /** A game counts even if the page has started another by now. */
    async review(session) {
      const summary = records.score(session);
      if (session !== game.dealer.session) return;
      actions.replay.setEnabled(true);
      panel.showSummary(summary);
      if (summary.won) return;
      spotlight.add(placeOf(session.game, fatalCell(session)));
      const verdict = await loader.slot('hints', 'judge')();
      if (verdict) panel.showVerdict(verdict);
    },
    sayUndone: () => notices.sayAssisted(() => tr('undone')),
  };
}
