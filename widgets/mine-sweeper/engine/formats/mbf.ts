import { checkSize, placeOf } from '../grid.js';
import { InputError } from '../input-error.js';
import type { Minefield } from '../minefield.js';
import { checkLength, truncated } from './refusals.js';

// MBF: a byte each for width and height, two for the mine count, then a column and a row a mine.

const MAX_BYTE = 255;

const statedLength = (bytes: Uint8Array): number => 4 + 2 * (bytes[2] * 256 + bytes[3]);

export const hasMbfLength = (bytes: Uint8Array): boolean => bytes.length === statedLength(bytes);

/** MBF has no signature. Bytes pass for it if their length fits, or else if all their mines do. */
export function looksLikeMbf(bytes: Uint8Array): boolean {
  const isOnBoard = (byte: number, index: number): boolean => byte < bytes[index % 2];
  return hasMbfLength(bytes) || bytes.subarray(4).every(isOnBoard);
}

export function readMbf(bytes: Uint8Array): Minefield {
  if (bytes.length < 4) throw truncated('MBF');
  checkLength('MBF', bytes.length, statedLength(bytes));
  const [cols, rows] = bytes;
  const field = { rows, cols, mines: bytes.length / 2 - 2, layout: new Uint8Array(rows * cols) };
  checkSize(field);
  for (let at = 4; at < bytes.length; at += 2) {
    const cell = bytes[at + 1] * cols + bytes[at];
    const [row, col] = [bytes[at + 1] + 1, bytes[at] + 1];
    const mine = `The MBF mine in row ${row}, column ${col}`;
    if (row > rows || col > cols) {
      throw new InputError('mine-outside', { row, col }, `${mine} is outside the board.`);
    }
    if (field.layout[cell]++) {
      throw new InputError('mine-twice', { row, col }, `${mine} is listed twice.`);
    }
  }
  return field;
}

/** Throws if a side is over 255 cells. */
export function writeMbf(field: Minefield): Uint8Array<ArrayBuffer> {
  const { rows, cols, mines, layout } = field;
  if (Math.max(rows, cols) > MAX_BYTE) {
    const message = `MBF holds at most ${MAX_BYTE} cells a side. Save this board as text.`;
    throw new InputError('too-large-for-mbf', { max: MAX_BYTE }, message);
  }
  const bytes = [cols, rows, mines >> 8, mines & MAX_BYTE];
  layout.forEach((mine, cell) => {
    const { row, col } = placeOf(field, cell);
    if (mine) bytes.push(col, row);
  });
  return Uint8Array.from(bytes);
}
