import { PageRepair } from './page-repair.js';
import type { Widget } from './widget.js';

/**
 * Gives a widget class a tag of its own, for use from HTML, and with it repair after a page has
 * copied or morphed the element. Call it before the first `new`. It does nothing outside a browser
 * or when the tag is taken, so a script can be loaded twice.
 */
export function defineWidget(tag: string, type: CustomElementConstructor): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  (type as typeof Widget).equip = (widget) => widget.installEventFilter(new PageRepair(widget));
  customElements.define(tag, type);
}
