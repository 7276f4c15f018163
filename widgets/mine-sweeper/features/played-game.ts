import { applyMove, createGame, type Game, type Move } from '../engine/game.js';
import type { Minefield } from '../engine/minefield.js';

/** The game that these moves leave on this minefield. */
export function playedGame(field: Minefield, moves: readonly Move[]): Game {
  const game = createGame(field);
  for (const move of moves) applyMove(game, move);
  return game;
}
