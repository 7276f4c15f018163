import { Widget } from 'slotkit';
import { inspectors, type Problem } from './model/target.js';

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
  // Not `instanceof ShadowRoot`, which fails in another frame's document.
  if (root.nodeType !== Node.DOCUMENT_FRAGMENT_NODE) return from.ownerDocument.getElementById(id);
  const { host } = root as Partial<ShadowRoot>;
  return (root as DocumentFragment).getElementById(id) ?? (host ? findElement(host, id) : null);
}
