// What the features' controllers and views tell one another.
import type { Replay } from '../engine/formats/replay.js';
import type { Status } from '../engine/game.js';
import type { Hint } from '../engine/solver/hint.js';

/** `first` is the advice before the mines are laid, when every cell is safe. */
export type Advice = Hint | { kind: 'first'; cell: number };

/** A finished game in figures. */
export interface Summary {
  readonly won: boolean;
  readonly ms: number;
  readonly threeBV: number;
  /** The part of the 3BV that was cleared: all of it in a win. */
  readonly solved: number;
  readonly clicks: number;
  /** What became of the result, if that is worth a word. */
  readonly remark?: 'assisted' | 'alreadyEnded' | 'resultNotSaved' | 'bestTime';
}

export type Recording = Omit<Replay, 'result'>;

export interface ReplayState {
  /** How many of the `total` moves the board shows. */
  readonly played: number;
  readonly total: number;
  readonly ms: number;
  readonly isPlaying: boolean;
  readonly status: Status;
  /** The cell of the latest move, or -1 before the first. */
  readonly lastCell: number;
}
