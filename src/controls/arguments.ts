// Checks for programs in JavaScript, where no compiler has looked at the arguments.
import { isObject } from '../core/signal.js';
import type { Widget } from '../widget/widget.js';

export { checkKeyword } from '../core/check-keyword.js';
export { checkNumber } from '../core/check-number.js';
export { checkAlignment } from '../layouts/layout-item.js';

/**
 * Qt's constructors take a text or an option and then a parent, or the parent alone. Returns the
 * first argument, or `fallback` in its place, and the parent.
 */
export function splitArguments<T>(
  first: T | Widget | null | undefined,
  parent: Widget | null,
  fallback: T,
): [T, Widget | null] {
  if (!isObject(first)) return [first ?? fallback, parent];
  if (parent) throw new TypeError('The parent comes last among the arguments of a constructor.');
  return [fallback, first];
}
