// Qt's grid layout in a CSS grid. The tracks that are first in line for spare room become
// `minmax(base, Nfr)`, and the others keep their size hint.
import { px } from '../widget/inline-styles.js';
import { baseOf, canGrow, rankOf, topRankOf, type Part } from './parts.js';

/** A row or a column. A spacer is one that holds no widget, but has stretch or a `SpacerItem`. */
export interface Track extends Part {
  readonly index: number;
  readonly isSpacer: boolean;
}

export interface GridAxis {
  /** The value of `grid-template-rows` or `grid-template-columns`. */
  readonly template: string;
  readonly gap: string;
  /** The value of `grid-row` or `grid-column` for an item that covers these tracks. */
  lines(first: number, span: number): string;
}

export function gridAxis(tracks: Track[], spacing: number): GridAxis {
  const topRank = topRankOf(tracks);
  // Qt puts no spacing beside a spacer, and a CSS gap is everywhere. So with a spacer, each
  // track follows a track of its own for the spacing.
  const hasSpacer = tracks.some((track) => track.isSpacer);
  const firstSolid = tracks.findIndex((track) => !track.isSpacer);
  const step = hasSpacer ? 2 : 1;
  const lineOf = new Map(tracks.map(({ index }, i) => [index, (i + 1) * step]));

  const sizes = tracks.map((track, i) => {
    const base = px(baseOf(track)) || 'auto';
    const size =
      canGrow(track) && rankOf(track) === topRank
        ? `minmax(${base}, ${track.stretch || 1}fr)`
        : `minmax(${px(track.min) || 'auto'}, ${base})`;
    return hasSpacer ? `${px(i > firstSolid && !track.isSpacer ? spacing : 0)} ${size}` : size;
  });
  return {
    template: sizes.join(' '),
    gap: px(hasSpacer ? 0 : spacing),
    lines: (first, span) => `${lineOf.get(first) ?? 1} / span ${(span - 1) * step + 1}`,
  };
}
