// The mine game without a DOM. Every function is synchronous, and throws an `Error` that names the
// cause of bad input.

import { freshSeed, seededRandom } from '../../common/engine/random.js';
import { readFile, type GameFile } from './formats/read-file.js';
import { cellAt, checkSize, placeOf, type Place } from './grid.js';
import { InputError } from './input-error.js';
import { clearCells, fieldFromRows, fieldToRows, randomField } from './minefield.js';
import { analyse } from './solver/analysis.js';
import { movesFor } from './solver/guess.js';
import { finish, tooHard } from './solver/job.js';
import { noGuessField } from './solver/no-guess.js';
import { threeBVOf } from './three-bv.js';

export type { Place };

export interface BoardOptions {
  /** 1 to 1000 a side, and at least 2 cells. */
  rows: number;
  cols: number;
  /** From 0 to one less than the cells. */
  mines: number;
  /** The first cell to be opened. It never holds a mine. */
  first: Place;
  /** The same seed, size and first cell give the same board in every release. Random if left out. */
  seed?: string | number;
  /** `opening`, the default, also keeps mines away from around `first` if the density allows. */
  firstClick?: 'opening' | 'safe';
  /** Makes a board that logic alone solves from `first`. It always starts with an opening. */
  noGuess?: boolean;
}

export interface ParsedBoard {
  board: string[];
  /** The cell to open at the start. Only a Tatham game ID has one. */
  first?: Place;
}

export interface ParsedReplay {
  board: string[];
  result: 'won' | 'lost' | 'unfinished';
  /** The time of the move that ended the game, or else of the last event. */
  ms: number;
}

/** Makes a board: rows of `.` and `*`. Without `noGuess`, every allowed layout is equally likely. */
export function generateBoard(options: BoardOptions): string[] {
  need(isObject(options), 'options', 'an object with rows, cols, mines and first');
  const { first, seed = freshSeed(), firstClick = 'opening', noGuess = false } = options;
  checkSize(options);
  need(isObject(first), 'first', 'an object with row and col');
  need(['string', 'number'].includes(typeof seed), 'seed', 'a string or a number');
  need(['opening', 'safe'].includes(firstClick), 'firstClick', '"opening" or "safe"');
  need(typeof noGuess === 'boolean', 'noGuess', 'true or false');
  const cell = cellAt(options, first);
  return fieldToRows(
    noGuess
      ? finish(noGuessField(options, cell, seed))
      : randomField(options, clearCells(options, cell, firstClick), seededRandom(seed)),
  );
}

/** The fewest left clicks that clear a board. */
export function threeBV(board: readonly string[]): number {
  needRows(board, 'board');
  return threeBVOf(fieldFromRows(board));
}

/**
 * The exact chance of a mine in each cell, or `null` for an open one. `mines` is the board's total.
 * Only a certainty is exactly 0 or 1. Throws if the position is impossible, or too hard to count
 * within the work budget.
 */
export function probabilities(position: readonly string[], mines: number): (number | null)[][] {
  needRows(position, 'position');
  const { chances, odds, cols } = finish(analyse(position, mines));
  if (!odds) throw tooHard();
  return position.map((line, row) =>
    Array.from(line, (shown, col) => (/\d/.test(shown) ? null : chances[row * cols + col])),
  );
}

/**
 * The closed cells that are certainly safe, flagged or not, or else the one best guess. Empty if
 * only mines are left. Past the work budget it may miss safe cells, and guesses more roughly.
 */
export function nextMoves(position: readonly string[], mines: number): Place[] {
  needRows(position, 'position');
  const cells = finish(movesFor(position, mines));
  return cells.map((cell) => placeOf({ rows: position.length, cols: position[0].length }, cell));
}

/** Reads plain text, MBF as bytes or spaced hex, or a game ID from Simon Tatham's Mines. */
export function parseBoard(input: string | Uint8Array): ParsedBoard {
  const file = read(input);
  if (file.kind !== 'board') {
    throw new InputError('not-a-board', {}, 'This is a replay, not a board. Use parseReplay.');
  }
  const board = fieldToRows(file.field);
  return file.first === undefined ? { board } : { board, first: placeOf(file.field, file.first) };
}

/** Reads a RAWVF replay, and plays it to find its result and time. */
export function parseReplay(input: string | Uint8Array): ParsedReplay {
  const file = read(input);
  if (file.kind !== 'replay') {
    throw new InputError(
      'not-a-replay',
      {},
      'This is a board, not a RAWVF replay. Use parseBoard.',
    );
  }
  return { board: fieldToRows(file.field), result: file.result, ms: file.ms };
}

function read(input: string | Uint8Array): GameFile {
  // Not `instanceof`, which would refuse bytes from another frame.
  const isBytes = ArrayBuffer.isView(input) && input.BYTES_PER_ELEMENT === 1;
  need(typeof input === 'string' || isBytes, 'input', 'a string or a Uint8Array');
  return readFile(input);
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function needRows(rows: unknown, name: string): void {
  const areRows = Array.isArray(rows) && Array.from(rows).every((row) => typeof row === 'string');
  need(areRows, name, 'an array of strings, one for each row');
}

function need(holds: boolean, name: string, wanted: string): void {
  if (!holds) throw new InputError('argument', { name }, `${name} must be ${wanted}.`);
}
