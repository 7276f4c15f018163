import type { Action } from '../../core/actions/action.js';
import { iconNode } from '../../widget/actions/icon.js';
import { htmlNode } from '../../widget/dom.js';
import { mnemonicNode } from '../../widget/mnemonic.js';
import { setAttribute } from '../../widget/text.js';

function roleOf({ isSeparator, isCheckable, actionGroup }: Action): string {
  if (isSeparator) return 'separator';
  if (!isCheckable) return 'menuitem';
  return actionGroup?.isExclusive ? 'menuitemradio' : 'menuitemcheckbox';
}

/** Makes `item` show an action: its icon or check mark, its text and its shortcut. */
export function paintMenuItem(item: HTMLElement, action: Action, isEnabled: boolean): void {
  const { icon, menu, isCheckable } = action;
  item.role = roleOf(action);
  if (action.isSeparator) return;
  if (!item.hasAttribute('tabindex')) item.tabIndex = -1;
  item.ariaDisabled = isEnabled ? null : 'true';
  item.ariaChecked = isCheckable ? String(action.isChecked) : null;
  item.ariaHasPopup = menu && 'menu';
  item.ariaExpanded = menu && String(menu.isOpen);
  setAttribute(item, 'aria-keyshortcuts', action.keySequences.map((one) => one.toAria()).join(' '));
  const mark = htmlNode('i', { 'aria-hidden': 'true' });
  if (icon && !isCheckable) mark.append(iconNode(icon));
  item.replaceChildren(
    mark,
    htmlNode('span', {}, mnemonicNode(action.text)),
    htmlNode('kbd', { 'aria-hidden': 'true' }, action.keySequences.at(0)?.toNativeText() ?? ''),
  );
}
