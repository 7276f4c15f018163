import { fieldToRows, type Minefield } from '../minefield.js';

/** A board as a text file: one line a row, `*` for a mine and `.` for none. */
export function writeText(field: Minefield): string {
  return `${fieldToRows(field).join('\n')}\n`;
}
