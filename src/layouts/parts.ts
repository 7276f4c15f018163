// How Qt shares out a length. The parts are the items of a box, or the rows or columns of a grid.
import { CONTENT, isKnown, type Extent } from '../widget/size-policy.js';

export interface Part extends Extent {
  readonly stretch: number;
}

/** An unlimited length stays unlimited, even beside an unknown one. */
const combine = (lengths: number[], pair: (a: number, b: number) => number): number =>
  lengths.includes(Infinity) ? Infinity : lengths.reduce((a, b) => pair(a, b), 0);

export const sum = (lengths: number[]): number => combine(lengths, (a, b) => a + b);

export const largest = (lengths: number[]): number => combine(lengths, Math.max);

/** What a part gets before any spare room is shared. Stretch overrules the size hint. */
export const baseOf = (part: Part): number => (part.stretch > 0 ? part.min : part.hint);

/** Spare room goes to parts with stretch (2), then to those that expand (1), then to the rest. */
export const rankOf = (part: Part): number => (part.stretch > 0 ? 2 : Number(part.expands));

export const canGrow = (part: Part): boolean => isKnown(part.max) && !(part.max <= baseOf(part));

/** The rank of the parts that are first in line for spare room. */
export const topRankOf = (parts: Part[]): number => largest(parts.filter(canGrow).map(rankOf));

/** Parts laid end to end, with `spacing` pixels in all between them. */
export function inLine(parts: Part[], spacing: number): Extent {
  return {
    min: sum(parts.map((part) => part.min)) + spacing,
    hint: sum(parts.map((part) => part.hint)) + spacing,
    max: sum(parts.map((part) => part.max)) + spacing,
    expands: parts.some((part) => rankOf(part) > 0),
  };
}

/** Items side by side, sharing one length. `maxAtRest` is their limit if none of them expands. */
export function abreast(items: Extent[], maxAtRest: number): Extent {
  const expanding = items.filter((item) => item.expands);
  const min = largest(items.map((item) => item.min));
  const max = expanding.length > 0 ? largest(expanding.map((item) => item.max)) : maxAtRest;
  // One item's limit must not squeeze another, whose content may need more.
  const maySqueeze = max < Infinity && items.some((item) => !isKnown(item.min) && item.max !== max);
  return {
    min,
    hint: largest(items.map((item) => item.hint)),
    max: maySqueeze ? CONTENT : max,
    expands: expanding.length > 0,
  };
}
