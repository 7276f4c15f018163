import { sha1 } from '@noble/hashes/legacy.js';
import { cellAt, checkSize } from '../grid.js';
import { InputError } from '../input-error.js';
import type { Minefield } from '../minefield.js';
import { bytesFromHex } from './hex.js';
import { checkLength, checkStated, unsupported } from './refusals.js';

/** A board from a file, with the cell to open at the start if the file names one. */
export interface BoardFile {
  readonly field: Minefield;
  readonly first?: number;
}

/**
 * The width, perhaps a height, and the options. After the colon come the first cell, `m` if masked,
 * and a bit a cell. In `9X4Y4`, the `X` is an option and not the sign before a height.
 */
const GAME_ID = /^(\d+)(?:x(\d+)(?!\d*y))?((?:[nxy]\d+|a)*):(?:(\d+),(\d+),)?([mu]?)([\da-f]*)$/;

export const looksLikeTathamId = (text: string): boolean =>
  /^[1-9]\d*([nx]\d|a?(#|:|x\d|$))/i.test(text);

/** Reads a game ID from Simon Tatham's Mines. */
export function readTathamId(text: string): BoardFile {
  const id = text.replace(/\s+/g, '').toLowerCase();
  if (!/:[^r]|:$/.test(id)) {
    const message = 'This Tatham ID holds no layout. Make a first move, then copy the game ID.';
    throw new InputError('no-layout', {}, message);
  }
  const match = GAME_ID.exec(id);
  if (!match) throw unsupported();
  const [, width, height, options, startX, startY, masking, digits] = match;
  const [stated, optionX, optionY] = ['n', 'x', 'y'].map(
    (letter) => new RegExp(`${letter}(\\d+)`).exec(options)?.[1],
  );
  const [x, y] = startX ? [startX, startY] : [optionX, optionY];
  const [rows, cols] = [Number(height || width), Number(width)];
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
  if (!x || !y) return { field };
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
  const keyed = sha1.create().update(key);
  for (let start = 0; start < target.length; start += sha1.outputLen) {
    const counter = new TextEncoder().encode(String(start / sha1.outputLen));
    const digest = (keyed.clone() as typeof keyed).update(counter).digest();
    const block = target.subarray(start, start + digest.length);
    block.set(block.map((byte, at) => byte ^ digest[at]));
  }
}
