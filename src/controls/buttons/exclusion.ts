// Which buttons exclude each other. It is kept apart so that a button need not import `ButtonGroup`.
import type { AbstractButton } from './abstract-button.js';
import type { ButtonGroup } from './button-group.js';

export const groupOf = new WeakMap<object, ButtonGroup>();
export const isAutoExclusive = new WeakMap<object, boolean>();

/** The buttons, this one among them, of which only one may be checked. */
export function exclusiveSetOf(button: AbstractButton): AbstractButton[] | null {
  const group = groupOf.get(button);
  if (group) return group.exclusive ? group.buttons : null;
  if (!isAutoExclusive.get(button)) return null;
  const siblings = button.parentWidget?.childWidgets ?? [];
  const set = siblings.filter((other) => isAutoExclusive.get(other) && !groupOf.has(other));
  // As in Qt, a radio button that stands alone can be unchecked.
  return set.length > 1 ? (set as AbstractButton[]) : null;
}
