// A page may rewrite or copy a widget's element behind its back, as Turbo and jQuery do.
import { isWidget } from './paint-queue.js';
import type { Widget } from './widget.js';

/** On a widget without a parent. Its value is `painted` if `paintEvent()` made its content. */
export const TOP = 'data-sk-top';
/** On a widget with a layout. Its value is the `display` that the layout needs. */
export const LAYOUT = 'data-sk-layout';
/** On the elements that a layout makes. */
export const BOX = 'data-sk-box';

/** The key of the widget's method that hears of a changed attribute. */
export const EDITED = Symbol('edited');

let observer: MutationObserver | undefined;

function report(records: MutationRecord[]): void {
  for (const { target, attributeName } of records) (target as Widget)[EDITED](attributeName);
}

export function watchEdits(widget: Widget): void {
  const attributeFilter = ['hidden', 'class', 'style', TOP, LAYOUT];
  (observer ??= new MutationObserver(report)).observe(widget, { attributeFilter });
}

/** Reports the edits that the observer would report in a moment. */
export function reportEdits(): void {
  if (observer) report(observer.takeRecords());
}

/**
 * A copy of a widget's element, such as Turbo keeps for Back, has dead copies of the widget's parts.
 * Its constructor is about to make live ones. What the page's author put inside stays.
 *
 * Outside the page they wait for the returned function, since Turbo pairs the `<select>` elements
 * of a fresh copy with the original's.
 */
export function dropCopiedParts(copy: Widget): () => void {
  const parts = `:scope > :is([${BOX}], .sk-widget:not([${TOP}]))`;
  const dead = [...(copy.getAttribute(TOP) ? copy.childNodes : copy.querySelectorAll(parts))];
  const drop = (): void => dead.splice(0).forEach((part) => part.remove());
  copy.removeAttribute('aria-disabled');
  if (copy.isConnected) drop();
  return drop;
}

/** Says that the widget made all of its content, so that a copy drops it all. */
export function markPainted(widget: Widget): void {
  if (widget.hasAttribute(TOP)) widget.setAttribute(TOP, 'painted');
}

/** Whether this node is a child widget of `owner`, or an element of its layout. */
export function isPartOf(owner: Widget, node: Node): boolean {
  return isWidget(node)
    ? node.parentWidget === owner
    : node.nodeType === Node.ELEMENT_NODE && (node as Element).hasAttribute(BOX);
}
