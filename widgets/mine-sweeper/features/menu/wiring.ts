import { connect, Menu } from 'slotkit';
import type { MineSweeper } from '../../mine-sweeper.js';
import { FILE_COMMANDS, GIVING_OUT } from '../actions.js';
import { contextOf } from '../context.js';

/** The menu has all that the toolbar has no room for. */
export function wire(element: MineSweeper): { showMenu(): Promise<void> } {
  const { game, view, actions, loader, tr } = contextOf(element);
  const menu = new Menu(() => tr('menu'), view);
  const givingOut = GIVING_OUT.map((name) => actions[name]);
  menu.addActions([actions.undo, actions.goBack, actions.replay, actions.records]);
  menu.addSeparator();
  menu.addActions([actions.noGuess, actions.overlay]);
  menu.addSeparator();
  menu.addActions([actions.openFile, actions.paste, ...givingOut]);
  menu.addSeparator();
  menu.addAction(actions.help);

  connect(actions.noGuess, 'triggered', game.noGuess, 'setOn');
  connect(actions.records, 'triggered', loader, loader.slot('records', 'showRecords'));
  for (const name of FILE_COMMANDS) {
    connect(actions[name], 'triggered', loader, loader.slot('files', name));
  }

  connect(menu, 'aboutToShow', game.clock, 'hold');
  connect(menu, 'aboutToHide', game.clock, 'release');
  connect(menu, 'aboutToShow', view, function showMenuOpen() {
    view.showMenuOpen(true);
  });
  connect(menu, 'aboutToHide', view, function showMenuClosed() {
    view.showMenuOpen(false);
  });
  connect(menu, 'aboutToShow', menu, function updateActions() {
    const { session } = game.dealer;
    // Until the mines are laid, there is no board to give out.
    const hasField = session.game.field !== null;
    for (const action of givingOut) action.setEnabled(hasField);
    actions.replay.setEnabled(hasField && session.moves.length > 0);
    actions.noGuess.setChecked(game.noGuess.isOn);
    actions.copyLink.setVisible(!!element.shareUrl);
  });
  return {
    async showMenu() {
      // First, because a browser gives the clipboard and the file picker only just after a click.
      await loader.load('files');
      const button = view.toolBar.widgetForAction(actions.menu);
      menu.popup(button?.isVisible ? button : view.scoreboard.face);
    },
  };
}
