import { ActionGroup, connect, Menu } from 'slotkit';
import type { GameObjects } from '../../game-objects.js';
import { dialogStrings, LANGUAGES } from '../strings.js';

export function showMenu({ actions, preferences, translator, view }: GameObjects): void {
  const tr = translator.use(dialogStrings);
  const menu = new Menu(() => tr('menu'), view);
  menu.addActions([actions.continueFrom, actions.saves, actions.openFile, actions.skip]);
  menu.addSeparator();
  menu.addActions([actions.editor, actions.winners, actions.settings]);
  const languages = new ActionGroup(menu);
  for (const [language, name] of Object.entries({ ...LANGUAGES, '': tr('pageLanguage') })) {
    const choice = languages.addAction(name);
    choice.setCheckable(true);
    choice.setChecked(language === preferences.values.language);
    connect(choice, 'triggered', preferences, () => preferences.change('language', language));
  }
  menu.addMenu(tr('language')).addActions(languages.actions);
  menu.addAction(actions.about);
  connect(menu, 'aboutToHide', menu, 'deleteLater');
  menu.popup(view.panel.menuButton);
}
