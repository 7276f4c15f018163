import { Widget, type BaseObject } from 'slotkit';

/** Why there is nothing to watch. Each is also the key of its message. */
export type Problem = 'noFor' | 'missing' | 'notDefined' | 'notWidget' | 'otherCopy' | 'inspector';

/** The inspectors of the page. What they own is left out of every tree, diagram and log. */
export const inspectors = new WeakSet<BaseObject>();

/** Looks for `id` in the document or shadow root that holds `from`, and then in those around it. */
export function findTarget(from: Element, id: string): Widget | Problem {
  if (!id) return 'noFor';
  const element = findElement(from, id);
  if (!element) return 'missing';
  if (element instanceof Widget) return inspectors.has(element) ? 'inspector' : element;
  if ('childObjects' in element && 'deleteLater' in element) return 'otherCopy';
  return element.matches(':defined') ? 'notWidget' : 'notDefined';
}

function findElement(from: Element, id: string): Element | null {
  const root = from.getRootNode();
  if (root instanceof ShadowRoot) return root.getElementById(id) ?? findElement(root.host, id);
  return from.ownerDocument.getElementById(id);
}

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
