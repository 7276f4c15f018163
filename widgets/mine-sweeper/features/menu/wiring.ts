import { connect, Menu } from 'slotkit';
import type { Context } from '../context.js';

/** Returns a function that opens the menu, which has all that the toolbar has no room for. */
export function wireMenu({ game, view, actions, store, tr }: Context): () => void {
  const menu = new Menu(() => tr('menu'), view);
  const { saveText, saveMbf, saveRawvf, copySnippet, copyLink } = actions;
  const giveOut = [saveText, saveMbf, saveRawvf, copySnippet, copyLink];
  menu.addActions([actions.undo, actions.goBack, actions.replay, actions.records]);
  menu.addSeparator();
  menu.addActions([actions.noGuess, actions.overlay]);
  menu.addSeparator();
  menu.addActions([actions.openFile, actions.paste, ...giveOut]);
  menu.addSeparator();
  menu.addAction(actions.help);

  connect(menu, 'aboutToShow', game, 'holdClock');
  connect(menu, 'aboutToHide', game, 'releaseClock');
  connect(menu, 'aboutToShow', view, 'showMenuOpen');
  connect(menu, 'aboutToHide', view, 'showMenuClosed');
  connect(menu, 'aboutToShow', menu, function updateActions() {
    // Until the mines are laid, there is no board to give out.
    for (const action of giveOut) action.setEnabled(game.session.game.field !== null);
    copyLink.setVisible(store.page.shareUrl !== '');
  });
  return () => {
    const button = view.toolBar.widgetForAction(actions.menu);
    menu.popup(button?.isVisible ? button : view.scoreboard.face);
  };
}
