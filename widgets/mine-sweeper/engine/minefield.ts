import type { Random } from '../../common/engine/random.js';
import { blockAround, checkSize, drawRows, measureRows, type Size } from './grid.js';

/** Where the mines are. Nothing changes a minefield once it is made, so games may share one. */
export interface Minefield extends Size {
  /** For each cell, 1 for a mine and 0 for none. */
  readonly layout: Uint8Array;
}

/** What the first opened cell is promised: no mine around it either, or only none under it. */
export type FirstClick = 'opening' | 'safe';

/** Reads rows of `.` and `*`. Throws if they are anything else, or no rectangle. */
export function fieldFromRows(lines: readonly string[]): Minefield {
  const { rows, cols } = measureRows(lines, /[^.*]/u);
  const layout = new Uint8Array(rows * cols);
  let mines = 0;
  lines.forEach((line, row) => {
    for (let col = line.indexOf('*'); col >= 0; col = line.indexOf('*', col + 1)) {
      layout[row * cols + col] = 1;
      mines++;
    }
  });
  return { rows, cols, mines, layout };
}

export function fieldToRows(field: Minefield): string[] {
  return drawRows(field, (cell) => (field.layout[cell] ? '*' : '.'));
}

/**
 * Reads a `board` attribute: rows of `.` and `*`, split by `/` or line ends. Spaces and blank rows
 * are ignored. Throws unless the board can be played.
 */
export function readField(text: string): Minefield {
  const lines = text.replace(/[^\S\r\n]+/g, '').split(/[/\r\n]+/);
  const field = fieldFromRows(lines.filter(Boolean));
  checkSize(field);
  return field;
}

/** The cells to keep free of mines, in reading order. A board too dense for an opening gets none. */
export function clearCells(size: Size, first: number, firstClick: FirstClick): number[] {
  const block = blockAround(size, first);
  const fits = size.mines + block.length <= size.rows * size.cols;
  return firstClick === 'opening' && fits ? block : [first];
}

/**
 * Lays mines anywhere but in `clear`, every layout being equally likely. A seed's board is a public
 * promise, so the way this draws from `random` must never change.
 */
export function randomField(size: Size, clear: readonly number[], random: Random): Minefield {
  const { rows, cols, mines } = size;
  const slots = rows * cols - clear.length;
  // Floyd's sampling takes one draw a pick, so pick whichever is rarer: mines or safe cells.
  const picked = mines * 2 > slots ? 0 : 1;
  const layout = new Uint8Array(rows * cols).fill(1 - picked);
  for (let last = picked ? slots - mines : mines; last < slots; last++) {
    const slot = random.below(last + 1);
    layout[layout[slot] === picked ? last : slot] = picked;
  }
  // The slots are packed at the front. Make a gap for each clear cell.
  for (const cell of clear) layout.copyWithin(cell + 1, cell)[cell] = 0;
  return { rows, cols, mines, layout };
}

/** For each cell, the mines in the block around it. On a safe cell that is the number it shows. */
export function countMines({ rows, cols, layout }: Minefield): Uint8Array {
  const numbers = new Uint8Array(layout.length);
  for (let row = 0; row < rows; row++) {
    // Slide a window of three columns along the row, so that each step reads one new column.
    let left = 0;
    let middle = 0;
    for (let col = 0, cell = row * cols; col <= cols; col++, cell++) {
      let right = 0;
      if (col < cols) {
        right = layout[cell];
        if (row > 0) right += layout[cell - cols];
        if (row < rows - 1) right += layout[cell + cols];
      }
      if (col > 0) numbers[cell - 1] = left + middle + right;
      left = middle;
      middle = right;
    }
  }
  return numbers;
}
