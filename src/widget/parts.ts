// Tells what the toolkit has put into the page from what a widget or the page's author has.
import { isObject } from '../core/signal.js';
import type { Widget } from './widget.js';

/** The attribute of a widget without a parent. */
export const TOP = 'data-sk-top';
/** The attribute of the elements that a layout makes. */
export const BOX = 'data-sk-box';
/** The CSS class of the element around a floating window. */
export const FRAME = 'sk-window-frame';

/** `instanceof Widget` for a node, in the modules that `Widget` itself imports. */
export const isWidget = (node: EventTarget | null): node is Widget => isObject(node);

/** Whether this node is a child widget, or an element of a layout. */
export function isPart(node: Node): boolean {
  return isWidget(node)
    ? node.parentWidget !== null
    : node.nodeType === Node.ELEMENT_NODE && (node as Element).hasAttribute(BOX);
}
