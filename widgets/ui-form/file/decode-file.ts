import { checkLimit } from './limits.js';

/** The declaration that XML may begin with, up to the name of its encoding. */
const DECLARATION = /^(\s*<\?xml[^>]*encoding\s*=\s*["'])([^"'>]*)/;

/** XML's own rule: the first bytes tell UTF-16, the declaration any other, and else it is UTF-8. */
function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return 'UTF-16LE';
  if (first === 0xfe || first === 0) return 'UTF-16BE';
  const declared = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 500)))?.[2];
  return declared && !/^utf/i.test(declared) ? declared : 'UTF-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`The file cannot be read as ${encoding}. Save it as UTF-8.`);
  }
}

/** The text of a file, which then declares UTF-8. Throws rather than give a wrong letter. */
export function textOfFile(input: string | Uint8Array): string {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError("Give the .ui file's content, as a string or a Uint8Array.");
  }
  checkLimit('bytes', input.length);
  // The sign of a byte that was read in the wrong encoding. One that a file really holds is escaped.
  if (typeof input === 'string' && input.includes('\ufffd')) {
    throw new Error("The text was read in the wrong encoding. Give the file's bytes instead.");
  }
  const text = typeof input === 'string' ? input : decode(input).replaceAll('\ufffd', '&#xfffd;');
  return text.replace(/^\ufeff/, '').replace(DECLARATION, '$1UTF-8');
}
