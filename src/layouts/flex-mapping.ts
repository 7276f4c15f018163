// Qt's box layout in flexbox. Every part grows from nothing, by its weight, and is held between its
// base and its maximum. In a box too small for all the bases, each base gives up the same length.
import { px, type Styles } from '../widget/inline-styles.js';
import { isKnown, type Axis } from '../widget/size-policy.js';
import { cssMin, sizeStyles } from './layout-item.js';
import { baseOf, canGrow, largest, rankOf, sum, topRankOf, type Part } from './parts.js';

/** Each rank outweighs the one below so far that the lower grows only when the higher cannot. */
const RANK_WEIGHT = 10_000;

/** Left unsaid, because a board of cells mounts much faster with no inline styles. */
const DEFAULT_FLEX = '0 1 auto';

const shareOf = (part: Part): number => part.stretch || 1;

/**
 * The length that each part gives up, as a CSS formula in the size of the box. As parts reach their
 * minimum, fewer are left to share the shortfall, so the formula has a term for each such stage.
 */
function shortfallShare(parts: Part[], spacing: number): string {
  const slacks = parts.map((part) => baseOf(part) - part.min).sort((a, b) => a - b);
  let wanted = sum(parts.map(baseOf)) + spacing;
  const terms = ['0px'];
  slacks.forEach((slack, i) => {
    if (slack > (slacks[i - 1] ?? 0)) terms.push(`(${wanted}px - 100%) / ${slacks.length - i}`);
    wanted -= slack;
  });
  return `max(${terms.join()})`;
}

/** Gives the styles of a part along a box that has `spacing` pixels in all between its parts. */
export function flexStyles(parts: Part[], axis: Axis, spacing: number): (part: Part) => Styles {
  const share = parts.every((part) => isKnown(part.hint + part.min))
    ? shortfallShare(parts, spacing)
    : null;
  const topRank = topRankOf(parts);
  const isFirstInLine = (part: Part): boolean => canGrow(part) && rankOf(part) === topRank;
  // Flexbox starts no item from less than its padding, so all get a head start by their share.
  const headStart = largest(
    parts.filter(isFirstInLine).map((part) => (part.margins ?? 0) / shareOf(part)),
  );

  return (part) => {
    // Where content decides a size there is no formula. The parts that are not first in line for
    // spare room then start from their own size, and shrink as flexbox sees fit.
    const startsFromNothing = share !== null || (topRank > 0 && isFirstInLine(part));
    const start = isFirstInLine(part) ? headStart * shareOf(part) : 0;
    const basis = startsFromNothing ? `calc(0% + ${start}px)` : px(part.hint) || 'auto';
    const weight = isKnown(part.max) ? RANK_WEIGHT ** rankOf(part) * shareOf(part) : 0;
    const floor = share ? `max(${px(part.min)}, ${px(baseOf(part))} - ${share})` : cssMin(part);
    const shrink = floor === 'max-content' ? 0 : 1;
    const flex = `${weight} ${shrink} ${basis}`;
    return {
      flex: flex === DEFAULT_FLEX ? '' : flex,
      ...sizeStyles(axis, '', floor, px(part.max)),
    };
  };
}
