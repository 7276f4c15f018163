import type { Session } from '../controllers/session.js';
import { applyMove, createGame, shownAt, type Game, type Move } from '../engine/game.js';
import { blockAround } from '../engine/grid.js';
import type { Minefield } from '../engine/minefield.js';

/** The game that these moves leave on this minefield. */
export function playedGame(field: Minefield, moves: readonly Move[]): Game {
  const game = createGame(field);
  for (const move of moves) applyMove(game, move);
  return game;
}

/** The mine that lost the game: the cell of the last move, or after a chord one beside it. */
export const fatalCell = ({ game, moves }: Session): number =>
  blockAround(game, moves[moves.length - 1].cell).filter((cell) => shownAt(game, cell) === 'X')[0];
