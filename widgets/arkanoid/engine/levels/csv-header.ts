import { excerpt } from './check-blocks.js';
import { dropSpacing, isEmpty, type Row } from './csv-table.js';
import { LevelError } from './level-error.js';
import { LEVEL_FILE_VERSION, MAX_GRID_SIDE, type Level } from './level.js';
import { unguardText } from './text-guard.js';

/** The header and the empty rows under it take this many rows; any more belong to the grid. */
export const HEADER_ROWS = 6;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

export interface Header {
  readonly credits: Pick<Level, 'nameEn' | 'nameRu' | 'author'>;
  /** From `LevelSize`, which keeps empty rows and columns at the grid's far edges. */
  readonly size: Size | null;
  /** How many empty columns stand to the left of the whole table. */
  readonly indent: number;
  /** The rows under the last key. */
  readonly body: Row[];
  /** How many of them may be padding. */
  readonly padding: number;
}

interface Entry {
  readonly line: number;
  readonly column: number;
  readonly value: string;
}

const KEYS = ['levelfileversion', 'levelnameen', 'levelnameru', 'levelauthor', 'levelsize'];

function keyOf({ cells }: Row): string | undefined {
  const first = cells
    .find(Boolean)
    ?.toLowerCase()
    .replace(/[\s_:-]/g, '');
  return KEYS.find((key) => key === first);
}

function entryOf({ line, cells }: Row): Entry {
  const column = cells.findIndex(Boolean);
  // A name typed with a comma and no quotes arrives as several cells.
  const value = cells
    .slice(column + 1)
    .filter(Boolean)
    .join(', ');
  return { line, column, value: unguardText(value) };
}

function checkVersion({ value, line }: Entry): void {
  const number = Number(value.replace(/^['v]/i, '').replace(/, ?/, '.'));
  const version = excerpt(value);
  if (!(number > 0)) throw new LevelError({ code: 'badVersion', version, line });
  if (number > LEVEL_FILE_VERSION) {
    throw new LevelError({ code: 'newerVersion', version, newest: LEVEL_FILE_VERSION, line });
  }
}

function readSize({ value, line }: Entry): Size {
  const [cols = 0, rows = 0] = /^(\d+) ?[x×х,] ?(\d+)$/i.exec(value)?.slice(1).map(Number) ?? [];
  if ([cols, rows].every((side) => side >= 1 && side <= MAX_GRID_SIDE)) return { rows, cols };
  throw new LevelError({ code: 'badSize', size: excerpt(value), max: MAX_GRID_SIDE, line });
}

/** Reads the keys, in any order, and passes over whatever stands above them. */
export function readHeader(table: Row[]): Header {
  const start = table.findIndex(keyOf);
  const rows = start < 0 ? [] : dropSpacing(table.slice(start));
  const entries = new Map<string, Entry>();
  let end = 0;
  for (const [index, row] of rows.entries()) {
    const key = keyOf(row);
    if (key && !entries.has(key)) {
      entries.set(key, entryOf(row));
      end = index + 1;
    } else if (!isEmpty(row)) break;
  }
  const [version, nameEn, nameRu, author, size] = KEYS.map((key) => entries.get(key));
  if (!version) throw new LevelError({ code: 'noHeader' });
  checkVersion(version);
  const names = [nameEn?.value ?? '', nameRu?.value ?? ''];
  return {
    credits: {
      nameEn: names[0] || names[1],
      nameRu: names[1] || names[0],
      ...(author?.value && { author: author.value }),
    },
    size: size ? readSize(size) : null,
    indent: version.column,
    body: rows.slice(end),
    padding: HEADER_ROWS - Math.max(entries.size, 3),
  };
}
