import { isFixed, startOf, type Session, type Setup } from '../../controllers/session.js';
import { applyMove, layMines } from '../../engine/game.js';
import { fieldToRows, readField, type Minefield } from '../../engine/minefield.js';
import type { SavedGame } from './stored-formats.js';

export const boardText = (field: Minefield | null): string =>
  field ? fieldToRows(field).join('/') : '';

/** Names a game at one point of its course. It begins with the names of all the earlier points. */
export const placeOf = ({ id, moves }: SavedGame): string => `${id},${String(moves)},`;

export function saveOf(session: Session, ms: number, origin: string): SavedGame {
  const { id, setup, game, moves, clicks, isAssisted, isNoGuess } = session;
  const { rows, cols, mines } = game;
  return {
    rows,
    cols,
    mines,
    id,
    origin,
    isAssisted,
    isNoGuess,
    clicks,
    ms,
    board: boardText(game.field),
    isFixed: isFixed(setup),
    start: startOf(setup),
    moves: moves.map((move) => [move.kind, move.cell, move.ms]),
    at: Date.now(),
  };
}

/** Plays a saved game's moves again, on the session that `create` makes. */
export function sessionOf(saved: SavedGame, create: (setup: Setup) => Session): Session {
  const { id, rows, cols, mines, start, clicks, isAssisted, isNoGuess } = saved;
  const field = saved.board ? readField(saved.board) : null;
  const { setup, game } = create(
    field && saved.isFixed ? { ...field, start } : { rows, cols, mines },
  );
  const moves = saved.moves.map(([kind, cell, ms]) => ({ kind, cell, ms }));
  if (field) layMines(game, field);
  for (const move of moves) applyMove(game, move);
  return { id, setup, game, moves, clicks, isAssisted, isNoGuess };
}
