import { connect } from 'slotkit';
import type { MineSweeper } from '../../mine-sweeper.js';
import { contextOf } from '../context.js';
import { Note } from '../view/note.js';
import { featureStrings } from '../view/strings.js';
import { readPageSettings } from './page-settings.js';
import { PreferencesController } from './preferences-controller.js';
import { SavesController } from './saves-controller.js';
import type { StorageProblem } from './store.js';

export function wire(element: MineSweeper): { followPage(): void } {
  const { game, view, actions, store, notices, pageWatcher, attributes, tr } = contextOf(element);
  const preferences = new PreferencesController(game, store);
  const saves = new SavesController(game, store);
  const problemNote = new Note(view);
  const keptNote = new Note(view, actions.goBack);

  connect(store, 'keyChanged', saves, 'forgetOther');
  connect(store, 'restoreWanted', preferences, 'restore');
  connect(store, 'restoreWanted', saves, 'restore');
  connect(game.dealer, 'sizeChosen', preferences, 'saveSize');
  connect(actions.noGuess, 'triggered', preferences, 'saveNoGuess');
  connect(actions.overlay, 'triggered', preferences, 'saveOverlay');
  connect(preferences, 'overlayRestored', actions.overlay, 'setChecked');

  connect(game, 'cellsChanged', saves, 'saveMove');
  connect(game, 'moveUndone', saves, 'saveMove');
  connect(game, 'statusChanged', saves, 'saveGame');
  connect(game.clock, 'held', saves, 'saveGame');
  connect(game.dealer, 'becameAssisted', saves, 'saveGame');
  // The game that was saved last comes back first, so a tab that reloads gets its own.
  connect(pageWatcher, 'pageHidden', saves, 'saveGame');
  connect(pageWatcher, 'storageChanged', saves, 'putBack');
  connect(game.dealer, 'aboutToLeaveGame', saves, 'leaveGame');

  connect(actions.goBack, 'triggered', saves, 'goBack');
  connect(saves, 'otherGameChanged', actions.goBack, 'setVisible');
  connect(game, 'boardReset', problemNote, 'clear');
  connect(game, 'boardReset', keptNote, 'clear');
  connect(game, 'boardReset', saves, 'noticeBoard');
  connect(game, 'canUndoChanged', keptNote, function clearAfterMove(hasMoved) {
    if (hasMoved) keptNote.clear();
  });
  connect(saves, 'gameSetAside', keptNote, function sayKept() {
    keptNote.say(() => tr('gameKept'));
  });

  const showProblem = ({ kind, key }: StorageProblem): void => {
    const english = `${featureStrings.translate('en', `storage-${kind}`)} (${key})`;
    notices.warn(() => tr(`storage-${kind}`), english, problemNote);
  };
  connect(game, 'boardReset', store, 'reportAgain');
  // The result says what has become of the game.
  connect(game, 'ended', problemNote, 'clear');
  connect(saves, 'crowded', problemNote, function sayCrowded(news) {
    problemNote.say(() => tr(news));
  });
  connect(saves, 'recovered', store, 'reportAgain');
  connect(saves, 'recovered', problemNote, 'clear');
  // Queued, because bringing a game back clears the note.
  connect(store, 'problemFound', problemNote, showProblem, { type: 'queued' });
  return { followPage: () => store.followPage(readPageSettings(element, attributes())) };
}
