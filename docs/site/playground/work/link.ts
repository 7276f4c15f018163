// A program in an address: `#code=1.` and then its JSON, deflated, in base64url. 1 is the version.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import {
  count,
  isProgram,
  MAIN,
  MOST_CHARACTERS,
  requireWithinLimits,
  type Program,
} from '../program.js';

export const LONGEST_LINK = 32_000;
const MARK = '#code=';
const VERSION = 1;
/** JSON takes up to six bytes for a character. */
const MOST_BYTES = 7 * MOST_CHARACTERS;
const BROKEN = 'It is broken or cut short. Ask for it again, and copy all of it.';

export const hasProgram = (hash: string): boolean => hash.startsWith(MARK);

/** Tells links apart. Not by `crypto.subtle`, which a site without HTTPS lacks. */
export const fingerprintOf = (hash: string): string =>
  bytesToHex(sha256(utf8ToBytes(hash))).slice(0, 32);

/** What version 0.1 stored a link's edits under: its length and checksum, which two may share. */
export const formerFingerprintOf = (hash: string): string => `${hash.length}-${hash.slice(-8)}`;

/** Returns the part of the address from `#` on. Throws if it would be too long. */
export async function toHash(program: Program): Promise<string> {
  requireWithinLimits(program.files);
  const deflated = new Blob([JSON.stringify(program)])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const hash = `${MARK}${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  if (hash.length <= LONGEST_LINK) return hash;
  throw new Error(
    `A link holds up to ${count(LONGEST_LINK)} characters, and this program needs ${count(hash.length)}. Download it instead.`,
  );
}

async function inflate(base64: string): Promise<string> {
  const binary = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
  const reader = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough<Uint8Array<ArrayBuffer>>(new DecompressionStream('deflate'))
    .getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts).text();
    size += value.length;
    parts.push(value);
  }
  await reader.cancel();
  throw new RangeError(
    `It holds over ${count(MOST_CHARACTERS)} characters, which is the most that a program may.`,
  );
}

/** Throws with the reason if the link gives no program. */
export async function fromHash(hash: string): Promise<Program> {
  if (hash.length > LONGEST_LINK) {
    throw new Error(
      `It is too long: it has ${count(hash.length)} characters, and the limit is ${count(LONGEST_LINK)}.`,
    );
  }
  const [version, data = ''] = hash.slice(MARK.length).split('.');
  if (/^\d+$/.test(version) && Number(version) > VERSION && data) {
    throw new Error('It was made by a newer version of this site.');
  }
  let program: unknown;
  try {
    program = JSON.parse(await inflate(data));
  } catch (cause) {
    throw cause instanceof RangeError ? cause : new Error(BROKEN, { cause });
  }
  if (!isProgram(program) || !(MAIN in program.files)) throw new Error(BROKEN);
  requireWithinLimits(program.files);
  return { files: program.files, entry: program.entry };
}
