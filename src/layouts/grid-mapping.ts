// Qt's grid layout in a CSS grid. The tracks that are first in line for spare room become
// `minmax(base, Nfr)`, and the others keep their size hint.
import { px } from '../widget/inline-styles.js';
import { isKnown } from '../widget/size-policy.js';
import { baseOf, largest, rankOf, type Part } from './parts.js';

function canGrow(track: Part): boolean {
  return isKnown(track.max) && !(track.max <= baseOf(track));
}

/** The value of `grid-template-rows` or `grid-template-columns`. */
export function gridTemplate(tracks: Part[]): string {
  const topRank = largest(tracks.filter(canGrow).map(rankOf));
  return tracks
    .map((track) => {
      const base = px(baseOf(track)) || 'auto';
      return canGrow(track) && rankOf(track) === topRank
        ? `minmax(${base}, ${track.stretch || 1}fr)`
        : `minmax(${px(track.min) || 'auto'}, ${base})`;
    })
    .join(' ');
}
