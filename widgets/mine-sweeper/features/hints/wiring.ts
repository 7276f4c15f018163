import { connect } from 'slotkit';
import type { Hint } from '../../model.js';
import type { Context } from '../context.js';
import type { ResultPanel } from '../records/view/result-panel.js';
import { HintController } from './hint-controller.js';
import { HintView } from './view/hint-view.js';

export function wireHints(
  { game, view, actions, notices, tr }: Context,
  result: ResultPanel,
): { hint: () => Promise<Hint | null>; judge: () => Promise<void> } {
  const hints = new HintController(game);
  const hintView = new HintView(view, notices.note, tr, game.size);

  connect(actions.overlay, 'toggled', hints, 'setOverlay');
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
  connect(hints, 'verdictReached', hintView, 'showVerdict');
  connect(hints.hintSolver, 'progressChanged', hintView, 'showThinking');
  connect(hints.overlaySolver, 'progressChanged', hintView, 'showThinking');
  connect(hintView, 'verdictWorded', result, 'showVerdict');
  return {
    hint: () => hints.hint().then((hint) => hint && hintView.describe(hint)),
    judge: () => hints.judge(),
  };
}
