import { Action, pathIcon, type BaseObject, type UndoStack } from 'slotkit';
import type { EditorTr } from './view/strings.js';

/** By the key of their text, in the tool bar's order. An icon is an outline on a square of 24. */
const COMMANDS = {
  blank: { icon: 'M6 3h8l5 5v13H6zM12.5 11v6M9.5 14h6' },
  copy: { icon: 'M9 9h11v11H9zM5 15H4V4h11v1' },
  open: { keys: ['Ctrl+O'], icon: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z' },
  saveFile: { keys: ['Ctrl+S'], icon: 'M12 4v11M7 10l5 5 5-5M4 20h16' },
  undo: { keys: ['Ctrl+Z'], icon: 'M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4' },
  redo: { keys: ['Ctrl+Y', 'Ctrl+Shift+Z'], icon: 'M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h4' },
  zoom: { icon: 'M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6M10 7v6M7 10h6' },
  check: { icon: 'M4 13l5 5L20 6' },
  playTest: { keys: ['T'], icon: 'M7 4l13 8-13 8z' },
  previousBlock: { keys: ['Q'] },
  nextBlock: { keys: ['E'] },
};

type Name = keyof typeof COMMANDS;
export type EditorActions = Record<Name, Action>;

export function createActions(tr: EditorTr, history: UndoStack, parent: BaseObject): EditorActions {
  const steps = { undo: history.createUndoAction(parent), redo: history.createRedoAction(parent) };
  const actions = {} as EditorActions;
  for (const name of Object.keys(COMMANDS) as Name[]) {
    const { icon, keys = [] }: { icon?: string; keys?: string[] } = COMMANDS[name];
    const isStep = name === 'undo' || name === 'redo';
    const action = (actions[name] = isStep ? steps[name] : new Action(parent));
    action.objectName = name;
    action.setIconText(() => tr(name));
    action.setIcon(icon ? pathIcon(icon) : null);
    action.setShortcuts(keys);
    action.setAutoRepeat(isStep);
  }
  actions.zoom.setCheckable(true);
  return actions;
}
