// The shapes of all that the game stores. To change what a field means, raise its version, add a `migrate`, and
// keep the old version's fixture in the tests.
import type { Setting } from 'slotkit';
import type { Move } from '../../engine/game.js';
import { checkSize, type Size } from '../../engine/grid.js';
import { readField } from '../../engine/minefield.js';

export interface SavedGame extends Size {
  readonly id: string;
  /** The attributes under which the game was played. It is restored only under the same. */
  readonly origin: string;
  /** As in the `board` attribute, or empty while the mines are not laid. */
  readonly board: string;
  readonly isFixed: boolean;
  readonly isAssisted: boolean;
  readonly isNoGuess: boolean;
  readonly moves: [kind: Move['kind'], cell: number, ms: number][];
  readonly clicks: number;
  readonly ms: number;
  /** The cell that a fixed board opened for the player. */
  readonly start?: number;
  /** When it was last saved, in milliseconds since 1970. */
  readonly at?: number;
}

/** A setting that the player chose. It holds until the attributes in `origin` change. */
export interface Choice<T> {
  readonly origin: string;
  readonly value: T;
}

/** One finished game that had no assistance. */
export interface GameRecord extends Size {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly isNoGuess: boolean;
  readonly won: boolean;
  readonly ms: number;
  readonly threeBV: number;
  readonly clicks: number;
}

export const RESULTS = 'mines/results';
const LAST_DATE = 8.64e15;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isId = (value: unknown): boolean => typeof value === 'string' && /^\w{1,40}$/.test(value);

/** Stored data can be anything at all, so a check that throws counts as one that fails. */
function checkOf<T>(check: (value: T) => boolean): (value: unknown) => value is T {
  return (value): value is T => {
    try {
      return check(value as T);
    } catch {
      return false;
    }
  };
}

function isSize(size: Size): boolean {
  checkSize(size);
  return true;
}

const isSavedGame = checkOf((game: SavedGame) => {
  const { rows, cols, mines } = game.board === '' ? game : readField(game.board);
  const kinds = ['flag', 'question', 'unmark', ...(game.board ? ['reveal', 'chord'] : [])];
  return (
    isSize(game) &&
    isId(game.id) &&
    [rows - game.rows, cols - game.cols, mines - game.mines].every((gap) => gap === 0) &&
    [game.isFixed, game.isAssisted, game.isNoGuess].every(isFlag) &&
    [game.clicks, game.ms, game.at ?? 0].every(isCount) &&
    (game.start === undefined || game.start === game.moves[0][1]) &&
    game.moves.every(
      ([kind, cell, ms]) => kinds.includes(kind) && [cell, ms].every(isCount) && cell < rows * cols,
    )
  );
});

export const isRecord = checkOf(
  (record: GameRecord) =>
    isSize(record) &&
    isId(record.id) &&
    [record.isNoGuess, record.won].every(isFlag) &&
    [record.at, record.ms, record.threeBV, record.clicks].every(isCount) &&
    record.at <= LAST_DATE,
);

function setting<T>(key: string, isValid: (value: unknown) => value is T): Setting<T | null> {
  return { key, version: 1, fallback: null, isValid };
}

function choice<T>(name: string, check: (value: T) => boolean): Setting<Choice<T> | null> {
  const isChoice = checkOf(({ value }: Choice<T>) => check(value));
  return setting(`mines/settings/${name}`, isChoice);
}

/** The places for unfinished games: those of other tabs and of links too. */
export const SLOTS = ['', 2, 3, 4, 5, 6, 7, 8].map((n) => setting(`mines/game${n}`, isSavedGame));
const areIds = checkOf((ids: string[]) => ids.every(isId));
/** The latest games that ended without a record. */
export const ENDED = setting('mines/ended', areIds);
/** The latest saved games that were won, which no tab may save again. */
export const WON = setting('mines/won', areIds);
/** The latest games that a tab loaded and then left for a new one, with no move made. */
export const PASSED = setting('mines/passed', areIds);
export const SIZE = choice('size', isSize);
export const NO_GUESS = choice<boolean>('no-guess', isFlag);
export const OVERLAY = choice<boolean>('overlay', isFlag);
/** Each result has a key of its own, so that two tabs never overwrite each other's. */
export const resultAt = (key: string): Setting<GameRecord | null> => setting(key, isRecord);
