import { InputError } from './input-error.js';

/** A rectangle of cells. A cell is one number, its index: `row * cols + col`. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
}

export interface Size extends Grid {
  readonly mines: number;
}

/** A cell by its row and column, each counted from 0. */
export interface Place {
  row: number;
  col: number;
}

export const MAX_SIDE = 1000;

/** Throws unless `value` is a whole number from `min` to `max`. */
export function checkRange(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const shown = typeof value === 'number' ? String(value) : JSON.stringify(value);
  throw new InputError(
    'range',
    { name, value: shown, min, max },
    `${name} must be a whole number from ${min} to ${max}, not ${shown}.`,
  );
}

/** Throws unless a game of this size can be played. */
export function checkSize({ rows, cols, mines }: Size): void {
  checkRange('rows', rows, 1, MAX_SIDE);
  checkRange('cols', cols, 1, MAX_SIDE);
  if (rows * cols < 2) throw new InputError('too-small', {}, 'A board needs at least 2 cells.');
  checkRange('mines', mines, 0, rows * cols - 1);
}

/** Throws if the place is off the grid. */
export function cellAt({ rows, cols }: Grid, { row, col }: Place): number {
  checkRange('row', row, 0, rows - 1);
  checkRange('col', col, 0, cols - 1);
  return row * cols + col;
}

export function placeOf({ cols }: Grid, cell: number): Place {
  return { row: Math.floor(cell / cols), col: cell % cols };
}

/** The cell and its neighbours, in reading order. */
export function blockAround({ rows, cols }: Grid, cell: number): number[] {
  const col = cell % cols;
  const row = (cell - col) / cols;
  const block: number[] = [];
  for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
    for (let c = Math.max(col - 1, 0); c <= col + 1 && c < cols; c++) block.push(r * cols + c);
  }
  return block;
}

/** Draws the grid as text, one character a cell. */
export function drawRows({ rows, cols }: Grid, draw: (cell: number) => string): string[] {
  const line = new Array<string>(cols);
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; col++) line[col] = draw(row * cols + col);
    return line.join('');
  });
}

/** Throws unless the rows form a rectangle within the limits, free of `forbidden` characters. */
export function measureRows(lines: readonly string[], forbidden: RegExp): Grid {
  if (!lines[0]) throw new InputError('empty', {}, 'The board is empty.');
  const expected = lines[0].length;
  lines.forEach((line, index) => {
    const [row, length] = [index + 1, line.length];
    const character = forbidden.exec(line)?.[0];
    if (character) {
      const message = `Row ${row} has the unexpected character ${JSON.stringify(character)}.`;
      throw new InputError('character', { row, character }, message);
    }
    if (length !== expected) {
      const message = `Row ${row} has ${length} cells, but row 1 has ${expected}.`;
      throw new InputError('row-length', { row, length, expected }, message);
    }
  });
  checkRange('rows', lines.length, 1, MAX_SIDE);
  checkRange('cols', expected, 1, MAX_SIDE);
  return { rows: lines.length, cols: expected };
}
