export { Action, type ActionMenu, type ShortcutContext } from '../../core/actions/action.js';
export { ActionGroup } from '../../core/actions/action-group.js';
export { pathIcon } from './icon.js';
export { Shortcut } from './shortcut.js';
