import { Action, ActionGroup } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { propertiesOf } from '../file/values.js';
import { attributeOf, childrenOf } from '../file/xml.js';
import { planProperties } from './plan-properties.js';
import { Member, Part, type Plan } from './plan.js';

/** The actions and the groups of actions that a widget or a group declares. */
export function planActions(plan: Plan, owner: Part, element: Element, depth = 0): void {
  for (const child of childrenOf(element)) {
    const isGroup = child.tagName === 'actiongroup';
    if (!isGroup && child.tagName !== 'action') continue;
    const name = attributeOf(child, 'name');
    const part = plan.add(
      isGroup ? new Part(ActionGroup, 'QActionGroup', name) : new Part(Action, 'QAction', name),
    );
    plan.call(part, 'setParent', owner);
    planProperties(plan, part, propertiesOf(child));
    if (isGroup) planActions(plan, part, child, checkLimit('levels of nesting', depth + 1));
    else if (owner.base === ActionGroup) plan.call(owner, 'addAction', part);
  }
}

/** Fills a menu or a bar. `menus` are those that are complete, so none can come to hold itself. */
export function planEntries(plan: Plan, part: Part, element: Element, menus: Set<Part>): void {
  for (const entry of childrenOf(element, 'addaction')) {
    const name = attributeOf(entry, 'name');
    const found = plan.find(name);
    if (name === 'separator') plan.call(part, 'addSeparator');
    else if (found?.base === Action) plan.call(part, 'addAction', found);
    else if (found?.base === ActionGroup)
      plan.call(part, 'addActions', new Member(found, 'actions'));
    else if (found && menus.has(found))
      plan.call(part, 'addAction', new Member(found, 'menuAction'));
    else plan.leaveOut(`The unknown action "${name}"`, part.name);
  }
  if (part.qtClass === 'QMenu') menus.add(part);
}
