import { mustBreak, type BlockKinds } from '../block-kinds.js';
import { LevelError } from './level-error.js';
import { MAX_GRID_SIDE, type Level } from './level.js';

/** Where a cell of the grid stands in its file. */
export type Locate = (row: number, col: number) => { line: number; column: number };

const LONGEST_QUOTE = 40;

/** Keeps a message readable when the text that it quotes is a whole paragraph. */
export function excerpt(text: string): string {
  const start = text.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, ' ');
  return text.length > LONGEST_QUOTE ? `${start}…` : start;
}

export function checkGridSize(rows: number, cols: number, locate: Locate): void {
  const max = MAX_GRID_SIDE;
  if (rows <= max && cols <= max) return;
  const place = rows > max ? locate(max, 0) : locate(0, max);
  throw new LevelError({ code: 'gridTooLarge', rows, cols, max, ...place });
}

/** Plain JavaScript may pass anything, such as the whole list that `parseLevels` returns. */
export function checkIsLevel(level: unknown): void {
  const { blocks } = (level ?? {}) as { blocks?: unknown };
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.every((name) => !name || typeof name === 'string');
  if (!Array.isArray(blocks) || !blocks.every(isRow)) {
    throw new TypeError('Expected one level, whose blocks are rows of names and nulls.');
  }
}

export function hasBlockToBreak(blocks: Level['blocks'], kinds: BlockKinds): boolean {
  return blocks.flat().some((name) => name && mustBreak(kinds[name]));
}

/** Throws a `LevelError` unless the grid can be played. */
export function checkBlocks(
  blocks: Level['blocks'],
  kinds: BlockKinds,
  locate: Locate = (row, col) => ({ line: row + 1, column: col + 1 }),
): void {
  const cols = blocks.reduce((widest, names) => Math.max(widest, names.length), 0);
  checkGridSize(blocks.length, cols, locate);
  blocks.forEach((names, row) => {
    names.forEach((name, col) => {
      if (!name || Object.hasOwn(kinds, name)) return;
      const known = Object.keys(kinds).join(', ');
      throw new LevelError({
        code: 'unknownBlock',
        name: excerpt(name),
        known,
        ...locate(row, col),
      });
    });
  });
  if (!hasBlockToBreak(blocks, kinds)) throw new LevelError({ code: 'nothingToBreak' });
}
