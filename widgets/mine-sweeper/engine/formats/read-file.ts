import { decodeText } from '../../../common/engine/decode-text.js';
import { InputError } from '../input-error.js';
import { readPuzzle } from '../puzzle.js';
import { bytesFromHex } from './hex.js';
import { hasMbfLength, looksLikeMbf, readMbf } from './mbf.js';
import { looksLikeRawvf, readRawvf } from './read-rawvf.js';
import { truncated, unsupported } from './refusals.js';
import type { Replay } from './replay.js';
import { looksLikeTathamId, readTathamId, type BoardFile } from './tatham-id.js';

export type GameFile = ({ kind: 'board' } & BoardFile) | ({ kind: 'replay' } & Replay);

const MEGABYTES = 5;

/** Throws past 5 MB. Call it with a file's size to refuse the file before loading it. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MEGABYTES * 2 ** 20) return;
  const message = `The file is too large: the limit is ${MEGABYTES} MB.`;
  throw new InputError('too-large', { megabytes: MEGABYTES }, message);
}

/** Reads a board or a replay, and tells which by its content. Throws only `InputError`. */
export function readFile(input: string | Uint8Array): GameFile {
  checkFileSize(input.length);
  const text = decodeText(input);
  if (!text.trim()) throw new InputError('empty', {}, 'The file is empty.');
  if (looksLikeRawvf(text)) return { kind: 'replay', ...readRawvf(text) };
  return { kind: 'board', ...readBoard(input, text.trim()) };
}

function readBoard(input: string | Uint8Array, text: string): BoardFile {
  const isBinary = /[^\P{Cc}\s]/u.test(text);
  // An MBF board of 255 x 254 begins like UTF-16, and so decodes to letters of other scripts.
  if (typeof input !== 'string' && (isBinary || (hasMbfLength(input) && /[^\s -~]/.test(text)))) {
    if (!looksLikeMbf(input)) throw unsupported();
    return { field: readMbf(input) };
  }
  if (looksLikeTathamId(text)) return readTathamId(text);
  if (/^[\da-f]{2}\s[\da-f\s]*$/i.test(text) && !/\S{3}/.test(text)) {
    const digits = text.replace(/\s+/g, '');
    if (digits.length % 2) throw truncated('MBF');
    return { field: readMbf(bytesFromHex(digits)) };
  }
  if (isBinary || (/^[^.*/]/.test(text) && !/[.*]{2}/.test(text))) throw unsupported();
  const { start, ...field } = readPuzzle(text);
  return start === undefined ? { field } : { field, first: start };
}
