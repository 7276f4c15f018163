import { CLOSED, FLAG, OPEN, QUESTION, type Game, type Move } from '../game.js';
import { blockAround } from '../grid.js';
import type { Minefield } from '../minefield.js';

export interface TimedMove extends Move {
  /** On the game's clock: zero or less before the first cell opens. */
  readonly ms: number;
}

/** A recorded game. `applyMove` plays its moves on `createGame(field)`. */
export interface Replay {
  readonly field: Minefield;
  readonly moves: readonly TimedMove[];
  readonly result: 'won' | 'lost' | 'unfinished';
  readonly ms: number;
}

export const resultOf = ({ status }: Game): Replay['result'] =>
  status === 'won' || status === 'lost' ? status : 'unfinished';

/**
 * What a chord on `cell` would open in other programs: the `closed` cells, as here, but also the
 * `questioned` ones. Both are empty if the chord would do nothing.
 */
export function chordTargets(game: Game, cell: number): { closed: number[]; questioned: number[] } {
  const around = (cover: number): number[] =>
    blockAround(game, cell).filter((other) => game.covers[other] === cover);
  const acts = game.covers[cell] === OPEN && around(FLAG).length === game.numbers[cell];
  return { closed: acts ? around(CLOSED) : [], questioned: acts ? around(QUESTION) : [] };
}
