import { fieldToRows } from '../minefield.js';
import { writeStart, type Puzzle } from '../puzzle.js';

/** A board as a text file: one line a row, `*` for a mine and `.` for none, and then its start. */
export function writeText(puzzle: Puzzle): string {
  return `${[...fieldToRows(puzzle), writeStart(puzzle)].join('\n').trimEnd()}\n`;
}
