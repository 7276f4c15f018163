import type { BlockKinds } from '../block-kinds.js';
import { checkBlocks, checkGridSize, type Locate } from './check-blocks.js';
import { readHeader, type Header, type Size } from './csv-header.js';
import { isBlankLine, isEmpty, readTable, type Row } from './csv-table.js';
import { readText } from './level-file.js';
import { MAX_GRID_SIDE, type Level } from './level.js';
import { unguardText } from './text-guard.js';

/** Blank lines above the first block are mere spacing, unless a declared size counts on them. */
function gridRows({ body, padding, size }: Header): Row[] {
  const firstFilled = body.findIndex((row) => !isEmpty(row));
  if (firstFilled < 0) return [];
  const isSpacing = !size && isBlankLine(body[0]);
  return body.slice(isSpacing ? firstFilled : Math.min(firstFilled, padding));
}

/**
 * Spreadsheets add and drop empty cells at the right, so those count only as far as they mirror an
 * empty margin at the left. A declared size settles it, but never cuts a block off.
 */
function measure(grid: string[][], declared: Size | null): Size {
  let [margin, filled, written] = [Infinity, 0, 0];
  for (const cells of grid) {
    if (cells.some(Boolean)) margin = Math.min(margin, cells.findIndex(Boolean));
    filled = Math.max(filled, cells.findLastIndex(Boolean) + 1);
    written = Math.max(written, cells.length);
  }
  const cols = declared?.cols ?? Math.min(written, filled + margin, MAX_GRID_SIDE);
  return { rows: Math.max(grid.length, declared?.rows ?? 0), cols: Math.max(cols, filled) };
}

function blockName(cell: string | undefined, kinds: BlockKinds): string | null {
  if (!cell) return null;
  const name = unguardText(cell).toLowerCase();
  return name === 'grey' && !Object.hasOwn(kinds, name) ? 'gray' : name;
}

/** Reads one level, however a spreadsheet or an editor saved it. Throws a `LevelError`. */
export function readCsvLevel(input: string | Uint8Array, kinds: BlockKinds): Level {
  const header = readHeader(readTable(readText(input, 'windows-1251')));
  const rows = gridRows(header);
  const isIndented = rows.every(({ cells }) => !cells.slice(0, header.indent).some(Boolean));
  const indent = isIndented ? header.indent : 0;
  const grid = rows.map(({ cells }) => cells.slice(indent));
  const locate: Locate = (row, col) => ({ line: rows[row].line, column: indent + col + 1 });

  const size = measure(grid, header.size);
  checkGridSize(size.rows, size.cols, locate);
  const blocks = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.cols }, (_, col) => blockName(grid.at(row)?.[col], kinds)),
  );
  checkBlocks(blocks, kinds, locate);
  return { ...header.credits, blocks };
}
