import type { BaseObject } from 'slotkit';

/** Why there is nothing to watch. Each is also the key of its message. */
export type Problem = 'noFor' | 'missing' | 'notDefined' | 'notWidget' | 'otherCopy' | 'inspector';

/** The inspectors of the page. What they own is left out of every tree, diagram and log. */
export const inspectors = new WeakSet<BaseObject>();

/** Whether an object belongs to the watched tree, to an inspector, or to neither. */
export function placeOf(
  object: BaseObject | null,
  target: BaseObject,
): 'target' | 'inspector' | 'outside' {
  for (let ancestor = object; ancestor; ancestor = ancestor.parent) {
    if (ancestor === target) return 'target';
    if (inspectors.has(ancestor)) return 'inspector';
  }
  return 'outside';
}

export function watchedChildrenOf(object: BaseObject): BaseObject[] {
  return object.childObjects.filter((child) => !inspectors.has(child));
}
