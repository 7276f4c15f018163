import { createGame, reveal } from './game.js';
import type { Minefield } from './minefield.js';

/** The fewest left clicks that clear a minefield: one an opening, one for each number outside them. */
export function threeBVOf(field: Minefield): number {
  const safe = field.layout.length - field.mines;
  if (safe < 2) return safe;
  const game = createGame(field);
  let openings = 0;
  for (let cell = 0; cell < field.layout.length; cell++) {
    if (game.numbers[cell] === 0 && reveal(game, cell).length > 0) openings++;
  }
  return openings + game.safeLeft;
}
