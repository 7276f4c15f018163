import { blockAround } from '../grid.js';
import type { Analysis } from './analysis.js';
import { MINE, UNKNOWN, type Clue } from './deducer.js';
import type { Budget, Job } from './job.js';
import { joinRegions, type Odds } from './odds.js';
import { countRegions } from './regions.js';

/** What a position with a safe cell is worth. It is over 1, as that cell may lead to more. */
const PROGRESS = 1.05;
/** Scores closer than this differ only by rounding. */
const TIE = 1e-9;

export function unknownAround(analysis: Analysis, cell: number): number[] {
  return blockAround(analysis, cell).filter((c) => c !== cell && analysis.known[c] === UNKNOWN);
}

/**
 * One of two cells that share a mine, if no number can ever tell them apart. That guess has to be
 * made some time, and made now its number may spare another.
 */
export function coinToss(analysis: Analysis): number | undefined {
  const isToss = (cells: readonly number[]): boolean => {
    const [a, b] = cells.map((cell) => blockAround(analysis, cell));
    return [...a, ...b].every(
      (cell) => analysis.known[cell] === MINE || (a.includes(cell) && b.includes(cell)),
    );
  };
  return analysis.clues.find(({ cells }) => cells.length === 2 && isToss(cells))?.cells[0];
}

/** Of these cells, the one with the best chance to survive both this move and the next. */
export function* lookAhead(
  analysis: Analysis,
  odds: Odds,
  cells: number[],
  budget: Budget,
): Job<number> {
  let best = { cell: cells[0], score: 0 };
  for (const cell of cells) {
    const around = unknownAround(analysis, cell);
    const safe: Clue = { source: cell, cells: [cell], mines: 0 };
    // Start from the most that the cell could score, and stop once it cannot catch up.
    let score = (1 - analysis.chances[cell]) * PROGRESS;
    for (let mines = 0; mines <= around.length && score > best.score; mines++) {
      const next = yield* oddsIf(analysis, [safe, { source: cell, cells: around, mines }], budget);
      if (next)
        score -= Math.exp(next.logLayouts - odds.logLayouts) * (PROGRESS - worth(next, cell));
    }
    if (score > best.score + TIE) best = { cell, score };
  }
  return best.cell;
}

/** The chance to survive the move after `opened`. */
function worth({ groups, outside }: Odds, opened: number): number {
  let lowest = outside;
  for (const { cells, chance } of groups)
    if (cells[0] !== opened) lowest = Math.min(lowest, chance);
  // If only mines are left, the game is won.
  return lowest === 0 || lowest === 1 ? PROGRESS : 1 - lowest;
}

/** The odds if these clues held too. Only the regions that they touch are counted again. */
function* oddsIf(analysis: Analysis, supposed: Clue[], budget: Budget): Job<Odds | null> {
  const cells = supposed.flatMap((clue) => clue.cells);
  const touched = analysis.regions.filter(({ boxes }) =>
    boxes.some((box) => box.cells.some((cell) => cells.includes(cell))),
  );
  const recounted = yield* countRegions([...supposed, ...touched.flatMap((r) => r.clues)], budget);
  if (!recounted) return null;
  const regions = [...analysis.regions.filter((region) => !touched.includes(region)), ...recounted];
  return yield* joinRegions(regions, analysis.unknown.length, analysis.mines, budget);
}
