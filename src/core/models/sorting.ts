import { checkKeyword } from '../check-keyword.js';
import type { SortOrder } from './model-index.js';

export type Compare<T> = (a: T, b: T) => number;

/** 1 for an ascending order, and -1 for a descending one. */
export const signOf = (order: SortOrder): number =>
  checkKeyword(order, 'sort order', ['AscendingOrder', 'DescendingOrder']) === 'AscendingOrder'
    ? 1
    : -1;

/** Numbers and dates come first, then texts, and last the cells with no value. */
const rankOf = (value: unknown): number =>
  typeof value === 'string' ? 1 : value === null || Number.isNaN(Number(value)) ? 2 : 0;

/** Qt's order for the values of cells. Texts go by character code, so `Z` comes before `a`. */
export function compareValues(a: unknown, b: unknown): number {
  const [x, y] = [a as number, b as number];
  return rankOf(a) - rankOf(b) || (x < y ? -1 : x > y ? 1 : 0);
}

/** The order in which a model sorts its own cells. Empty ones come last, whichever way it goes. */
export function cellOrder(order: SortOrder): Compare<unknown> {
  const sign = signOf(order);
  return (a, b) => Number(a === undefined) - Number(b === undefined) || sign * compareValues(a, b);
}

/** Merges two sorted lists. It searches, and so compares little when `added` is short. */
export function mergeSorted(rows: number[], added: number[], compare: Compare<number>): number[] {
  if (added.length > rows.length) return mergeSorted(added, rows, compare);
  if (added.length === 0) return rows;
  const merged: number[] = [];
  let next = 0;
  for (const row of added) {
    let [low, high] = [next, rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compare(rows[middle], row) < 0) low = middle + 1;
      else high = middle;
    }
    while (next < low) merged.push(rows[next++]);
    merged.push(row);
  }
  return merged.concat(rows.slice(next));
}
