// What the controller tells the views. None of it says where a closed mine is.
import type { BoardModel } from './board-model.js';
import type { Move } from './engine/game.js';
import type { Place } from './engine/grid.js';

export type GameStatus = 'ready' | 'playing' | 'paused' | 'won' | 'lost';

/** The board as the player sees it. Its cells are characters of the element's `position`. */
export interface GameBoardModel extends BoardModel {
  readonly mines: number;
  /** Whether it is the fixed board that was given to `play()`, as by the `board` attribute. */
  readonly isOnGivenBoard: boolean;
}

export interface MoveReport extends Place {
  readonly kind: Move['kind'];
  /** How many cells the move changed. */
  readonly changed: number;
  /** What the cell of the move shows now. */
  readonly shown: string;
}

export interface GameResult {
  readonly won: boolean;
  /** Playing time, without pauses. */
  readonly ms: number;
}

/** What `hint()` has shown. */
export interface Hint extends Place {
  /** A `wrong-flag` is a flag on a cell that is certainly safe. */
  readonly kind: 'safe' | 'wrong-flag' | 'guess';
  /** The exact chance of a mine, from 0 to 1, or `null` if the position is too hard to count. */
  readonly chance: number | null;
  /** The numbers that prove it. */
  readonly proof: readonly Place[];
  /** The sentence that the player sees. */
  readonly text: string;
}
