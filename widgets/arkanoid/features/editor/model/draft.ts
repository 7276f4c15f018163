// The level being edited. A draft is never changed in place: each edit makes a new one, which
// shares its untouched rows with the old. That makes undo a matter of keeping old drafts.
import type { Level } from '../../../engine/levels/level.js';

/** What a CSV file can hold of a level. Its `blocks` are a full rectangle. */
export type Draft = Readonly<Omit<Level, 'prizes'>>;

export type Names = Pick<Draft, 'nameEn' | 'nameRu'>;

/** A block's name, or `null` for the eraser. */
export type Brush = string | null;

export interface Place {
  readonly row: number;
  readonly col: number;
}

export interface GridSize {
  readonly rows: number;
  readonly cols: number;
}

export function blankDraft(): Draft {
  return resized({ nameEn: '', nameRu: '', blocks: [] }, { rows: 10, cols: 12 });
}

export function draftOf({ nameEn, nameRu, author, blocks }: Level): Draft {
  const draft = { nameEn, nameRu, blocks, ...(author && { author }) };
  return resized(draft, sizeOf(draft));
}

export function isBlank({ nameEn, nameRu, blocks }: Draft): boolean {
  return !nameEn && !nameRu && !blocks.flat().some(Boolean);
}

export const isSame = (a: Draft | null, b: Draft | null): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

export function sizeOf({ blocks }: Draft): GridSize {
  return { rows: blocks.length, cols: Math.max(...blocks.map((names) => names.length)) };
}

/** Keeps the top left corner. */
export function resized(draft: Draft, { rows, cols }: GridSize): Draft {
  const blocks = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => draft.blocks.at(row)?.[col] ?? null),
  );
  return { ...draft, blocks };
}

/** Returns the same draft if nothing changes. Places outside the grid are passed over. */
export function painted(draft: Draft, places: readonly Place[], brush: Brush): Draft {
  const { rows, cols } = sizeOf(draft);
  let { blocks } = draft;
  for (const { row, col } of places) {
    const isInside = row >= 0 && row < rows && col >= 0 && col < cols;
    if (!isInside || blocks[row][col] === brush) continue;
    blocks = blocks.with(row, blocks[row].with(col, brush));
  }
  return blocks === draft.blocks ? draft : { ...draft, blocks };
}

/** The cells along a straight line, both ends included, so that a fast stroke leaves no gaps. */
export function lineBetween(from: Place, to: Place): Place[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    col: Math.round(from.col + ((to.col - from.col) * step) / steps),
  }));
}

/** A name that every file system takes, from the level's own. */
export function fileNameOf({ nameEn, nameRu }: Draft): string {
  const words = (nameEn.trim() || nameRu).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['level'];
  return `${words.join('-').slice(0, 60)}.csv`;
}
