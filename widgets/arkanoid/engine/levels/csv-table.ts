import { dsvFormat } from 'd3-dsv';
import { LevelError } from './level-error.js';
import { MAX_CSV_LINES, MAX_GRID_SIDE } from './level.js';

/** One row of a table, as a spreadsheet shows it. */
export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** Trimmed. A blank line has one empty cell. */
  readonly cells: string[];
}

const DELIMITERS = ['\t', ';', ',', '|'];

/** Cuts off a long tail of empty rows unparsed, and refuses a file with anything else down there. */
function limitLines(text: string): string {
  const head = text.split('\n', MAX_CSV_LINES).join('\n');
  if (!/[^\s",;|]/.test(text.slice(head.length))) return head;
  throw new LevelError({ code: 'tooManyLines', maxLines: MAX_CSV_LINES, max: MAX_GRID_SIDE });
}

/** The header shows the delimiter best, because names and titles may hold any of them. */
function findDelimiter(text: string): string {
  const declared = /^"?sep=(.)/i.exec(text);
  if (declared) return declared[1];
  const afterKey =
    /level[ _-]?(?:file[ _-]?version|name[ _-]?(?:en|ru))["' \xa0]*(\t*[;,|]|\t)/i.exec(text);
  return afterKey?.[1].at(-1) ?? DELIMITERS.find((delimiter) => text.includes(delimiter)) ?? ',';
}

/** People type spaces around quoted cells, which d3-dsv would take for part of the text. */
function tightenQuotes(text: string, delimiter: string): string {
  if (!text.includes('"')) return text;
  const edge = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}\\n`;
  // Every cell is matched whole, so the search never starts again in the middle of one.
  const cells = new RegExp(` *("[^"]*(?:""[^"]*)*") *(?![^${edge}])|[^${edge}]+`, 'g');
  return text.replace(cells, (cell: string, quoted: string | undefined, at: number) => {
    if (quoted !== undefined || !cell.trimStart().startsWith('"')) return quoted ?? cell;
    // Typed by hand, as in `"Ice" Age`: the marks are part of the text.
    if (cell.split('"').length > 2) return `"${cell.replaceAll('"', '""')}"`;
    throw new LevelError({ code: 'unclosedQuote', line: text.slice(0, at).split('\n').length });
  });
}

/** Splits CSV text into rows, whichever delimiter it uses. */
export function readTable(file: string): Row[] {
  const text = limitLines(file);
  const delimiter = findDelimiter(text);
  const format = dsvFormat(delimiter);
  // A spreadsheet that expects another delimiter takes a line for one cell, and may save it quoted.
  const unwrap = (cells: string[]): string[] =>
    cells.length === 1 && cells[0].includes(delimiter) ? format.parseRows(cells[0])[0] : cells;
  return format.parseRows(tightenQuotes(text, delimiter), (cells, index) => ({
    line: index + 1,
    cells: unwrap(cells).map((cell) => cell && cell.replace(/[\u200b\ufeff]/g, '').trim()),
  }));
}

export function isBlankLine({ cells }: Row): boolean {
  return cells.length === 1 && cells[0] === '';
}

/**
 * A file that writes its empty rows as delimiters means nothing by a blank line. In a file without
 * such padding a blank line is an empty row, unless one follows every line.
 */
export function dropSpacing(rows: Row[]): Row[] {
  const content = rows.slice(0, rows.findLastIndex((row) => !isEmpty(row)) + 1);
  if (content.some((row) => isEmpty(row) && !isBlankLine(row))) {
    return content.filter((row) => !isBlankLine(row));
  }
  const isDoubleSpaced = content.every((row, index) => index % 2 === 0 || isBlankLine(row));
  return isDoubleSpaced ? content.filter((_, index) => index % 2 === 0) : content;
}

export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}
