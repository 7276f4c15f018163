import { connect, type UiText } from 'slotkit';
import type { Session } from '../../controllers/session.js';
import type { Hint } from '../../model.js';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { HintController } from './hint-controller.js';
import { HintView } from './view/hint-view.js';

interface HintSlots {
  /** Gives none if another game has taken the place of `session` since the player asked. */
  hint(session: Session): Promise<Hint | null>;
  judge(): Promise<UiText | undefined>;
  setOverlay(hasOverlay: boolean): void;
}

export function wire(element: MineSweeper): HintSlots {
  const { game, view, notices, spotlight, tr } = contextOf(element);
  const hints = new HintController(game);
  const hintView = new HintView(view, notices, spotlight, tr, game.size);

  connect(game, 'boardReset', hintView, 'setGrid');
  for (const change of ['boardReset', 'moveUndone'] as const) {
    connect(game, change, hints, 'withdrawHint');
    connect(game, change, hints, 'startOver');
  }
  connect(game, 'cellsChanged', hints, 'withdrawHint');
  connect(game, 'moveMade', hints, 'followMove');
  connect(hints.overlaySolver, 'progressChanged', hints, 'dropStaleChances');

  connect(hints, 'hintChanged', hintView, 'showHint');
  connect(hints, 'chancesChanged', hintView, 'showChances');
  connect(hints.hintSolver, 'progressChanged', hintView, 'showThinking');
  connect(hints.overlaySolver, 'progressChanged', hintView, 'showThinking');
  return {
    async hint(session) {
      const hint = session === game.dealer.session ? await hints.hint() : null;
      return hint && hintView.describe(hint);
    },
    judge: () => hints.judge().then((verdict) => verdict && hintView.showVerdict(verdict)),
    setOverlay: (hasOverlay) => hints.setOverlay(hasOverlay),
  };
}
