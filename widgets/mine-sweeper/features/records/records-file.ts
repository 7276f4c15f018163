// Records as a file, to keep or to carry to another browser.
import { isRecord, type GameRecord } from '../storage/stored-formats.js';

const FORMAT = 'tiptoe-records';
const VERSION = 1;

const MESSAGES = {
  'bad-records': 'This is no file of records, or it is damaged.',
  'newer-records': 'These records are from a newer version of the game.',
  'too-many-records': 'Nothing was imported: the game stores 2 MB at most, about 9,000 results.',
  'no-room': "Nothing was imported: the browser's storage is full or blocked.",
};

export class RecordsError extends Error {
  constructor(readonly code: keyof typeof MESSAGES) {
    super(MESSAGES[code]);
  }
}

export function writeRecords(results: readonly GameRecord[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, results })}\n`;
}

/** Gives all of the file's results, or throws a `RecordsError`. */
export function readRecords(text: string): GameRecord[] {
  const { format, version, results } = fieldsOf(text);
  if (format === FORMAT && Number(version) > VERSION) throw new RecordsError('newer-records');
  if (format === FORMAT && Array.isArray(results) && results.every(isRecord)) return results;
  throw new RecordsError('bad-records');
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}
