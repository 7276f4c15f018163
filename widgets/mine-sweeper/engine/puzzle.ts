import { cellAt, placeOf } from './grid.js';
import { InputError } from './input-error.js';
import { readField, type Minefield } from './minefield.js';

/** A minefield that is handed on. Logic solves a no-guess one only from its `start`. */
export interface Puzzle extends Minefield {
  readonly start?: number;
}

const START = /@\s*(\d+)\s*,\s*(\d+)\s*$/;

/** Reads rows as `readField` does, and after them a start such as `@2,0`: its row and column. */
export const readPuzzle = (text: string): Puzzle =>
  withStart(readField(text.replace(START, '')), text);

/** Gives a minefield the start that `text` ends in, if it ends in one. */
export function withStart(field: Minefield, text: string): Puzzle {
  const match = START.exec(text);
  if (!match) return field;
  const start = cellAt(field, { row: Number(match[1]), col: Number(match[2]) });
  if (field.layout[start]) throw new InputError('start-on-mine', {}, 'The start is on a mine.');
  return { ...field, start };
}

/** What follows the rows: `@2,0`, or nothing for a puzzle without a start. */
export function writeStart(puzzle: Puzzle): string {
  if (puzzle.start === undefined) return '';
  const { row, col } = placeOf(puzzle, puzzle.start);
  return `@${row},${col}`;
}
