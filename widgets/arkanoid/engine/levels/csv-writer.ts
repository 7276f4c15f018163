import { HEADER_ROWS } from './csv-header.js';
import { LEVEL_FILE_VERSION, type Level } from './level.js';
import { guardText } from './text-guard.js';

/** Without it, Excel reads UTF-8 in the system's old code page and garbles a Russian name. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Spreadsheets split on more than commas, so a cell with any of the usual delimiters is quoted. */
const quoted = (cell: string): string =>
  /[",;|\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;

function headerRows({ nameEn, nameRu, author, blocks }: Level, cols: number): string[][] {
  const rows = [
    ['LevelFileVersion', String(LEVEL_FILE_VERSION)],
    ['LevelNameEn', guardText(nameEn.trim())],
    ['LevelNameRu', guardText(nameRu.trim())],
  ];
  if (author) rows.push(['LevelAuthor', guardText(author.trim())]);
  // Spreadsheets and editors drop empty rows and columns at the edges when they save.
  const edges = [blocks[0], blocks[blocks.length - 1], blocks.map((names) => names[cols - 1])];
  if (!edges.every((edge) => edge.some(Boolean)))
    rows.push(['LevelSize', `${cols}x${blocks.length}`]);
  while (rows.length < HEADER_ROWS) rows.push([]);
  return rows;
}

/**
 * A level as the text of a CSV file, to be saved as UTF-8. It reads back the same, also after a
 * trip through a spreadsheet. The format has no place for `prizes`, so those are left out.
 */
export function writeCsvLevel(level: Level): string {
  const cols = Math.max(...level.blocks.map((names) => names.length));
  const grid = level.blocks.map((names) => names.map((name) => guardText(name ?? '')));
  const lines = [...headerRows(level, cols), ...grid].map((cells) =>
    Array.from({ length: Math.max(cols, 2) }, (_, col) => quoted(cells.at(col) ?? '')).join(),
  );
  return `${BYTE_ORDER_MARK}${lines.join('\n')}\n`;
}
