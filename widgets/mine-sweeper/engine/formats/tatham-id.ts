import { cellAt, checkSize } from '../grid.js';
import { InputError } from '../input-error.js';
import type { Minefield } from '../minefield.js';
import { bytesFromHex } from './hex.js';
import { checkLength, checkStated, unsupported } from './refusals.js';
import { sha1After } from './sha1.js';

/** A board from a file, with the cell to open at the start if the file names one. */
export interface BoardFile {
  readonly field: Minefield;
  readonly first?: number;
}

/** Width, height, mines, then after the colon the first cell, `m` if masked, and a bit a cell. */
const GAME_ID = /^(\d+)x(\d+)(?:n(\d+))?a?:(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/;
const DIGEST_BYTES = 20;

/** Reads a game ID from Simon Tatham's Mines. */
export function readTathamId(text: string): BoardFile {
  const id = text.replace(/\s+/g, '').toLowerCase();
  if (!/:[^r]|:$/.test(id)) {
    const message = 'This Tatham ID holds no layout. Make a first move, then copy the game ID.';
    throw new InputError('no-layout', {}, message);
  }
  const match = GAME_ID.exec(id);
  if (!match) throw unsupported();
  const [, width, height, stated, x, y, masking, digits] = match;
  const [rows, cols] = [Number(height), Number(width)];
  checkSize({ rows, cols, mines: 0 });
  checkLength('Tatham ID', digits.length, Math.ceil((rows * cols) / 4));
  const bits = bytesFromHex(digits);
  if (masking === 'm') unmask(bits, rows * cols);
  const layout = new Uint8Array(rows * cols).map(
    (_, cell) => (bits[cell >> 3] >> (7 - (cell & 7))) & 1,
  );
  const field = { rows, cols, mines: layout.reduce((sum, mine) => sum + mine), layout };
  checkSize(field);
  if (stated) checkStated('Mines', Number(stated), field.mines);
  if (!x) return { field };
  const first = cellAt(field, { row: Number(y), col: Number(x) });
  if (layout[first]) {
    throw new InputError('start-on-mine', {}, 'The Tatham ID is damaged: it starts on a mine.');
  }
  return { field, first };
}

/** Each half of the bits is masked by a hash of the other. */
function unmask(bits: Uint8Array, cells: number): void {
  const front = bits.subarray(0, bits.length >> 1);
  const back = bits.subarray(front.length);
  applyMask(back, front);
  back[back.length - 1] &= 0xff << (bits.length * 8 - cells);
  applyMask(front, back);
}

function applyMask(target: Uint8Array, key: Uint8Array): void {
  const hash = sha1After(key);
  let digest: number[] = [];
  for (let at = 0; at < target.length; at++) {
    if (at % DIGEST_BYTES === 0) digest = hash(String(at / DIGEST_BYTES));
    target[at] ^= digest[at % DIGEST_BYTES];
  }
}
