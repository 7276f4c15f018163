import { analyse, safeCells, type Analysis } from './analysis.js';
import { perfectGuess } from './endgame.js';
import { Budget, withinBudget, type Job } from './job.js';
import { coinToss, lookAhead, unknownAround } from './look-ahead.js';

/** The steps that one search may take, be it for a guess or for a shorter proof. */
export const SEARCH_BUDGET = 3_000_000;
const ENDGAME = { layouts: 1000, cells: 64 };
/** How many cells are looked at closely. More than this won no more games. */
const CANDIDATES = 12;
/** On a huge board, only this many of the cells that touch no number are ranked. */
const MANY_CELLS = 2000;
/** A cell with few unknown neighbours tells more, so each counts as a little extra risk. */
const NEIGHBOUR_RISK = { outside: 0.004, inRegion: 0.0012 };

/** Every cell that is certainly safe, or else the best guess. Empty if only mines are left. */
export function* movesFor(position: readonly string[], mines: number): Job<number[]> {
  const analysis = yield* analyse(position, mines);
  const safe = safeCells(analysis);
  if (safe.length > 0) return safe;
  const guess = yield* bestGuess(analysis);
  return guess === undefined ? [] : [guess];
}

/** The guess most likely to win the game, which is not always the safest cell. */
export function* bestGuess(analysis: Analysis): Job<number | undefined> {
  const { odds, unknown } = analysis;
  const cells = candidates(analysis);
  if (!odds || cells.length === 0) return cells.at(0);
  if (unknown.length <= ENDGAME.cells && odds.logLayouts < Math.log(ENDGAME.layouts)) {
    const guess = yield* withinBudget(perfectGuess(analysis, new Budget(SEARCH_BUDGET)));
    if (guess !== undefined) return guess;
  }
  return (
    coinToss(analysis) ??
    (yield* withinBudget(lookAhead(analysis, odds, cells, new Budget(SEARCH_BUDGET)))) ??
    cells[0]
  );
}

/** The most promising cells, best first. */
function candidates(analysis: Analysis): number[] {
  const { chances, clues, unknown, mines } = analysis;
  const worstClue = new Map<number, number>();
  for (const clue of clues) {
    const share = clue.mines / clue.cells.length;
    for (const cell of clue.cells) worstClue.set(cell, Math.max(worstClue.get(cell) ?? 0, share));
  }
  const rank = (cell: number): number => {
    // Where the budget left no exact chance, a rough one serves for ranking. It is never shown.
    let risk = chances[cell] || (worstClue.get(cell) ?? mines / unknown.length);
    for (const other of unknownAround(analysis, cell)) {
      risk += worstClue.has(other) ? NEIGHBOUR_RISK.inRegion : NEIGHBOUR_RISK.outside;
    }
    return risk;
  };
  let outsideSeen = 0;
  return unknown
    .filter((cell) => chances[cell] !== 1 && (worstClue.has(cell) || outsideSeen++ < MANY_CELLS))
    .map((cell) => ({ cell, rank: rank(cell) }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, CANDIDATES)
    .map(({ cell }) => cell);
}
