import type { PrizeName } from '../prizes.js';

export interface Level {
  nameEn: string;
  nameRu: string;
  /** Lower-case block names by row, then column. `null` is an empty cell. */
  blocks: (string | null)[][];
  /** Who made it, where the file says. */
  author?: string;
  /** The prizes that blocks are sure to drop, in the shape of `blocks`. */
  prizes?: (PrizeName | null)[][];
}

/** The most rows, and the most columns, that a level may have. */
export const MAX_GRID_SIDE = 40;
export const MAX_FILE_MEGABYTES = 2;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
/** Far more than a level needs, and few enough to read in a moment. */
export const MAX_CSV_LINES = 5000;
/** The newest `LevelFileVersion` that can be read. */
export const LEVEL_FILE_VERSION = 1;

const STRATA = ['cyan', 'blue', 'purple', 'pink', 'orange', 'yellow'];

/** A full rectangle of plain blocks, a colour to a row. It needs no file. */
export function solidFill(rows = 6, cols = 10): Level {
  const blocks = Array.from({ length: rows }, (_, row) =>
    Array<string | null>(cols).fill(STRATA[row % STRATA.length]),
  );
  return { nameEn: 'Solid Seam', nameRu: 'Сплошной пласт', blocks };
}
