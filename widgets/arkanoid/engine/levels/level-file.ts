import { decodeText } from '../../../common/engine/decode-text.js';
import { LevelError } from './level-error.js';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from './level.js';

function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LevelError({ code: 'fileTooLarge', maxMegabytes: MAX_FILE_MEGABYTES });
  }
}

function checkType(input: unknown): void {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError('A level file must be given as a string or a Uint8Array.');
  }
}

/** The text of a level file. Bytes that are not Unicode are read in `legacyEncoding`. */
export function readText(input: string | Uint8Array, legacyEncoding: string): string {
  checkType(input);
  checkFileSize(input.length);
  if (typeof input === 'string') checkFileSize(new TextEncoder().encode(input).length);
  // Old editors end a file with Ctrl+Z, and some programs pad it with zeros.
  const text = decodeText(input, legacyEncoding).replaceAll('\x1a', '');
  const end = text.indexOf('\0');
  if (end >= 0 && /[^\0\s]/.test(text.slice(end))) throw new LevelError({ code: 'notText' });
  const content = end < 0 ? text : text.slice(0, end);
  if (!content.trim()) throw new LevelError({ code: 'emptyFile' });
  return content;
}

const SNIFFED_LENGTH = 4096;

/** Whether a file is an LBreakout set rather than CSV. Looks only at its start. */
export function isLBreakoutSet(input: string | Uint8Array): boolean {
  checkType(input);
  const start = decodeText(input.slice(0, SNIFFED_LENGTH));
  return /^[ \t]*Level:[ \t]*$/im.test(start) && !/LevelFileVersion/i.test(start);
}
