// A layout needs its own `display`, and yet a page must be able to hide the widget with `none`.
import { LAYOUT, watchEdits } from './page-edits.js';
import { afterPaint } from './paint-queue.js';
import { setAttribute } from './text.js';
import type { Widget } from './widget.js';

/** The inline `display` that each element was given here, and not by the page. */
const forced = new WeakMap<HTMLElement, string>();

/** Asks for `flex` or `grid` through a style sheet, where any rule of the page wins. */
export function setLayoutDisplay(widget: Widget, display: string | undefined): void {
  if (!display && !widget.hasAttribute(LAYOUT)) return;
  setAttribute(widget, LAYOUT, display ?? '');
  watchEdits(widget);
  afterPaint(() => settleDisplay(widget));
}

/** Overrules the page if it says something other than `none`, such as `block`. */
export function settleDisplay(widget: HTMLElement): void {
  const { style } = widget;
  const wanted = widget.getAttribute(LAYOUT);
  if (style.display === forced.get(widget)) style.display = '';
  forced.delete(widget);
  if (!wanted || [wanted, 'none'].includes(getComputedStyle(widget).display)) return;
  style.display = wanted;
  forced.set(widget, wanted);
}

/** Whether the page has set or cleared the inline `display` since it was settled. */
export const isDisplayEdited = (widget: HTMLElement): boolean =>
  widget.style.display !== (forced.get(widget) ?? '');
