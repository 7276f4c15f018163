// Each command once. Its button, its tool tip and whether it is enabled all come from here.
import { Action, type BaseObject } from 'slotkit';
import type { InspectorTr } from './view/strings.js';

const COMMANDS = ['clear', 'pause', 'back', 'step', 'showAll', 'restoreAll', 'export'] as const;

export type InspectorActions = Record<(typeof COMMANDS)[number], Action>;

export function createActions(tr: InspectorTr, parent: BaseObject): InspectorActions {
  const actions = {} as InspectorActions;
  for (const name of COMMANDS) {
    actions[name] = new Action(() => tr(name), parent);
    actions[name].setToolTip(() => tr(`${name}Tip`));
  }
  actions.pause.setCheckable(true);
  return actions;
}
