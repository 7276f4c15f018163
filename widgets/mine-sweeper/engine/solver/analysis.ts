import { checkRange, measureRows, type Grid } from '../grid.js';
import { Deducer, impossible, MINE, SAFE, UNKNOWN, type Clue, type Listener } from './deducer.js';
import { Budget, withinBudget, type Job } from './job.js';
import { certainGroups, joinRegions, type Odds } from './odds.js';
import { countRegion, findRegions, type CountedRegion } from './regions.js';

/** The steps that exact counting may take for one position. */
const ANALYSIS_BUDGET = 20_000_000;

/** What is left to decide once the simple rules have done all they can. */
interface Puzzle extends Grid {
  /** The position's rows, joined: one character a cell. */
  readonly shown: string;
  readonly known: Uint8Array;
  readonly clues: Clue[];
  /** The cells that the simple rules left, and how many mines lie among them. */
  readonly unknown: number[];
  readonly mines: number;
}

export interface Analysis extends Puzzle {
  /** The regions that were counted: all of them, unless the budget ran out. */
  readonly regions: CountedRegion[];
  /** Undefined if the budget ran out. */
  readonly odds: Odds | undefined;
  /** The exact chance of a mine in each cell: 0 if open, and NaN if the budget left it unknown. */
  readonly chances: number[];
}

/** Whether a character of a position is a cell that may yet be opened. */
export const isClosed = (shown: string): boolean => shown === '.' || shown === 'F' || shown === '?';

/**
 * Works out all that follows from what the player sees. Flags and question marks count as closed
 * cells. Throws if the position is malformed, or is found to be impossible.
 */
export function* analyse(
  position: readonly string[],
  mines: number,
  listener?: Listener,
  limit = ANALYSIS_BUDGET,
): Job<Analysis> {
  const puzzle = yield* deduce(position, mines, listener);
  const regions: CountedRegion[] = [];
  const odds = yield* withinBudget(countAll(puzzle, regions, new Budget(limit)));
  const chances = new Array<number>(puzzle.known.length);
  for (let cell = 0; cell < chances.length; cell++) {
    const known = puzzle.known[cell];
    chances[cell] = known === UNKNOWN ? (odds?.outside ?? NaN) : Number(known === MINE);
  }
  const groups = odds?.groups ?? [];
  if (!odds) {
    // Weighing costs at most twice what counting these regions did, so it needs no limit.
    const budget = new Budget(Infinity);
    for (const region of regions) {
      for (const group of yield* certainGroups(region, budget)) groups.push(group);
    }
  }
  for (const { cells, chance } of groups) for (const cell of cells) chances[cell] = chance;
  return { ...puzzle, regions, odds, chances };
}

/** The closed cells that are certainly safe, in reading order. */
export function safeCells({ shown, chances }: Analysis): number[] {
  const safe: number[] = [];
  for (let cell = 0; cell < chances.length; cell++) {
    if (chances[cell] === 0 && isClosed(shown[cell])) safe.push(cell);
  }
  return safe;
}

/** The simple rules take time in proportion to the board, so they always run to their end. */
function* deduce(position: readonly string[], total: number, listener?: Listener): Job<Puzzle> {
  const grid = measureRows(position, /[^.0-8F?X*!]/u);
  const shown = position.join('');
  checkRange('mines', total, 0, shown.length);
  const deducer = new Deducer(grid, listener);
  const { known } = deducer;
  const budget = new Budget(Infinity);
  for (let cell = 0; cell < shown.length; cell++) {
    if (shown[cell] === 'X' || shown[cell] === '*') known[cell] = MINE;
    else if (!isClosed(shown[cell])) known[cell] = SAFE;
  }
  for (let cell = 0; cell < shown.length; cell++) {
    const number = shown.charCodeAt(cell) - 48;
    if (number >= 0 && number <= 8) deducer.show(cell, number);
    if (budget.spend(1)) yield 0;
  }
  while (deducer.step()) if (budget.spend(2)) yield 0;

  const clues: Clue[] = [];
  const unknown: number[] = [];
  let mines = total;
  for (let cell = 0; cell < shown.length; cell++) {
    const clue = deducer.clueAt(cell);
    if (clue) clues.push(clue);
    else if (known[cell] === UNKNOWN) unknown.push(cell);
    else if (known[cell] === MINE) mines--;
    if (budget.spend(1)) yield 0;
  }
  if (mines < 0 || mines > unknown.length) throw impossible();
  return { ...grid, shown, known, clues, unknown, mines };
}

/** Adds to `regions` as it goes, so that they outlast a budget that runs out. */
function* countAll(puzzle: Puzzle, regions: CountedRegion[], budget: Budget): Job<Odds> {
  for (const region of yield* findRegions(puzzle.clues, budget)) {
    const counted = yield* countRegion(region, budget);
    if (!counted) throw impossible();
    regions.push(counted);
  }
  const odds = yield* joinRegions(regions, puzzle.unknown.length, puzzle.mines, budget);
  if (!odds) throw impossible();
  return odds;
}
