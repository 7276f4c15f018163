// What the author paints with, as the signals between the views and the controller carry it.
import type { BlockKind } from '../../../engine/block-kinds.js';
import type { Brush, Place } from './draft.js';

export interface Palette {
  /** By lower-case name, in the loader's order. */
  readonly kinds: ReadonlyMap<string, BlockKind>;
  readonly brush: Brush;
}

/** A piece of a stroke. One that `erases` does so whatever the brush is. */
export interface Stroke {
  readonly places: readonly Place[];
  readonly erases: boolean;
}
