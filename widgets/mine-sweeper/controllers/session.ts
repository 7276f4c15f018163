import type { Game, Move } from '../engine/game.js';
import type { Size } from '../engine/grid.js';
import type { FirstClick } from '../engine/minefield.js';
import type { Puzzle } from '../engine/puzzle.js';

export interface Rules {
  readonly seed?: string;
  readonly firstClick: FirstClick;
  readonly questionMarks: boolean;
}

/** What to play on: a size whose mines are still to be laid, or a fixed minefield. */
export type Setup = Size | Puzzle;

/** One game with its history. It knows where the mines are, so only controllers may hold it. */
export interface Session {
  /** The same in every tab that goes on with this game. */
  readonly id: string;
  readonly setup: Setup;
  readonly game: Game;
  /** The moves that changed something, each with the playing time when it was made. */
  readonly moves: (Move & { readonly ms: number })[];
  /** Every move of the player, wasted ones too. */
  clicks: number;
  /** Whether the player had help or could know the board. Such a game sets no record. */
  isAssisted: boolean;
  isNoGuess: boolean;
  /** The first move, while it waits for a no-guess board. */
  heldMove?: Move;
}

export const isFixed = (setup: Setup): setup is Puzzle => 'layout' in setup;

/** Whether both are fixed, with their mines in the same places. */
export const isSameBoard = (a: Setup, b: Setup): boolean =>
  isFixed(a) && isFixed(b) && a.cols === b.cols && String(a.layout) === String(b.layout);

/** The cell that a fixed board opens for the player. */
export const startOf = (setup: Setup): number | undefined => (setup as Puzzle).start;

/** Whether the player has made a move of their own. */
export const hasMoved = ({ setup, moves }: Session): boolean =>
  moves.length > (startOf(setup) === undefined ? 0 : 1);
