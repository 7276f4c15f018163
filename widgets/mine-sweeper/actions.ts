// Each command once. Its key, its button, its menu item and its line in Help all come from here.
import { Action, type BaseObject } from 'slotkit';
import { drawIcon, ICONS, type Icon } from './view/icons.js';
import type { GameTr } from './view/strings.js';

export interface Command {
  readonly key?: string;
  readonly icon?: Icon;
  readonly isCheckable?: boolean;
}

const COMMANDS = {
  newGame: { key: 'N', icon: ICONS.calm },
  easy: { key: '1' },
  normal: { key: '2' },
  hard: { key: '3' },
  flagMode: { icon: ICONS.flag, isCheckable: true },
  pause: { key: 'P', icon: ICONS.pause, isCheckable: true },
  hint: { key: 'H', icon: ICONS.hint },
  undo: { key: 'Ctrl+Z' },
  menu: { key: 'M', icon: ICONS.menu },
  help: { key: 'F1' },
  close: { icon: ICONS.close },
} satisfies Record<string, Command>;

export type GameActions = Record<keyof typeof COMMANDS, Action>;

export const createGameActions = (tr: GameTr, parent: BaseObject): GameActions =>
  createActions(COMMANDS, tr, parent);

/** The name of a command is also the key of its text. */
export function createActions<Name extends string>(
  commands: Record<Name, Command>,
  tr: (name: NoInfer<Name>) => string,
  parent: BaseObject,
): Record<Name, Action> {
  const actions = {} as Record<Name, Action>;
  for (const name in commands) {
    const { key = '', icon, isCheckable = false } = commands[name];
    // An ampersand in a page's own translation is no mnemonic.
    const action = (actions[name] = new Action(() => tr(name).replaceAll('&', '&&'), parent));
    action.objectName = name;
    action.setShortcut(key);
    action.setIcon(icon ? drawIcon(icon) : null);
    action.setCheckable(isCheckable);
  }
  return actions;
}
