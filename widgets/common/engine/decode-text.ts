// The games' files declare no encoding. `TextDecoder` must be told one, and a detector such as
// chardet takes 12 kB gzipped and misreads files that are this short.

/** UTF-16 shows by its byte order mark, or by the zero byte beside each Latin letter. */
function utf16Encoding([first, second, third, fourth]: Uint8Array): string | null {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && third && second === 0 && fourth === 0) return 'utf-16le';
  if (second && fourth && first === 0 && third === 0) return 'utf-16be';
  return null;
}

function decode(bytes: Uint8Array, legacyEncoding: string): string {
  try {
    return new TextDecoder(utf16Encoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder(utf16Encoding(bytes) ?? legacyEncoding).decode(bytes);
  }
}

/**
 * Reads a text file as people save it: UTF-8, UTF-16 or else `legacyEncoding`, with or without a
 * byte order mark. Every line of the result ends in a plain line feed.
 */
export function decodeText(input: string | Uint8Array, legacyEncoding = 'windows-1252'): string {
  const text = typeof input === 'string' ? input : decode(input, legacyEncoding);
  return text.replace(/^\uFEFF/, '').replace(/\r{1,2}\n|\r/g, '\n');
}
