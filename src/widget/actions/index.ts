export { Action, type ActionMenu, type ShortcutContext } from '../../core/actions/action.js';
export { ActionGroup } from '../../core/actions/action-group.js';
export { pathIcon, type Icon } from './icon.js';
export { Shortcut } from './shortcut.js';
