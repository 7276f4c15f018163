// Checks for programs in JavaScript, where no compiler has looked at the arguments.
import { checkKeyword } from '../core/check-keyword.js';
import { isObject } from '../core/signal.js';
import type { Alignment } from '../layouts/layout-item.js';
import type { Widget } from '../widget/widget.js';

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

export function checkNumber(value: unknown, method: string): number {
  const number = Number(value);
  if (Number.isNaN(number))
    throw new TypeError(`${method}() takes a number, not "${String(value)}".`);
  return number;
}

export { checkKeyword };

export function checkAlignment(alignment: Alignment): Alignment {
  if (typeof alignment !== 'object') {
    const given = String(alignment);
    throw new TypeError(`"${given}" is no alignment. Write it like { horizontal: 'end' }.`);
  }
  for (const edge of [alignment.horizontal, alignment.vertical]) {
    if (edge) checkKeyword(edge, 'alignment', ['start', 'center', 'end']);
  }
  return alignment;
}
