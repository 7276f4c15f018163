import { connect } from 'slotkit';
import type { Causes } from '../../engine/input-error.js';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { Note } from '../view/note.js';
import { NoGuessController } from './no-guess-controller.js';

export function wire(element: MineSweeper): NoGuessController {
  const { game, view, actions, notices, tr } = contextOf(element);
  const maker = new NoGuessController(game);
  const note = new Note(view, actions.playOrdinary);

  connect(actions.playOrdinary, 'triggered', game.noGuess, function playOrdinary() {
    game.noGuess.release();
  });
  for (const end of ['boardReset', 'moveMade'] as const) {
    connect(game, end, maker, 'cancel');
    connect(game, end, note, 'clear');
  }
  connect(maker, 'progressChanged', note, function showProgress(progress) {
    note.showProgress(() => tr('makingBoard'), progress);
  });
  connect(maker, 'refused', note, function offerOrdinaryBoard({ code, params, message }) {
    const key = code === 'no-guess-limit' ? code : 'no-guess-budget';
    notices.warn(() => tr(key, params as Causes['no-guess-limit']), message, note);
    if (view.hasFocusWithin) note.button?.focus();
  });
  return maker;
}
