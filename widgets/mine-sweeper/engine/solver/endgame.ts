import { blockAround } from '../grid.js';
import type { Analysis } from './analysis.js';
import type { Budget, Job } from './job.js';

/** What each unknown cell would show in one layout, leaving out the mines that are known. */
interface Layout {
  readonly id: number;
  readonly shows: number[];
}

/** A cell to open, by its index among the unknown cells, and the layouts in which that wins. */
interface Plan {
  readonly index: number;
  readonly wins: number;
}

const BOOM = 9;

/** With few layouts left, searches every line of play for the cell that wins in the most. */
export function* perfectGuess(analysis: Analysis, budget: Budget): Job<number | undefined> {
  const plan = yield* bestPlan(yield* listLayouts(analysis, budget), new Map(), budget);
  return analysis.unknown[plan.index];
}

function* listLayouts(analysis: Analysis, budget: Budget): Job<Layout[]> {
  const { unknown, clues } = analysis;
  // The mine total is one more clue, over all the unknown cells.
  const demands = [...clues, { cells: unknown, mines: analysis.mines }].map(({ cells, mines }) => ({
    cells,
    left: [cells.length - mines, mines],
  }));
  const demandsOn = unknown.map((cell) => demands.filter(({ cells }) => cells.includes(cell)));
  const neighbours = unknown.map((cell) =>
    blockAround(analysis, cell)
      .map((other) => unknown.indexOf(other))
      .filter((index) => index >= 0),
  );
  const mined: number[] = [];
  const shownBy = (around: number[], index: number): number =>
    mined[index] ? BOOM : around.reduce((sum, other) => sum + mined[other], 0);
  const layouts: Layout[] = [];

  function* decide(index: number): Job<void> {
    if (budget.spend(8)) yield budget.progress;
    if (index === unknown.length) {
      layouts.push({ id: layouts.length, shows: neighbours.map(shownBy) });
      return;
    }
    for (const value of [0, 1]) {
      if (demandsOn[index].some(({ left }) => left[value] === 0)) continue;
      mined[index] = value;
      for (const { left } of demandsOn[index]) left[value]--;
      yield* decide(index + 1);
      for (const { left } of demandsOn[index]) left[value]++;
    }
  }
  yield* decide(0);
  return layouts;
}

/** The cells worth opening, safest first. One that can show only one number tells nothing. */
function tellingCells(layouts: Layout[]): { index: number; safe: number }[] {
  const cells = [];
  for (let index = 0; index < layouts[0].shows.length; index++) {
    let safe = 0;
    let numbersSeen = 0;
    for (const { shows } of layouts) {
      if (shows[index] === BOOM) continue;
      safe++;
      numbersSeen |= 1 << shows[index];
    }
    if (numbersSeen & (numbersSeen - 1)) cells.push({ index, safe });
  }
  return cells.sort((a, b) => b.safe - a.safe);
}

/** The index is -1 if no cell tells anything: then any play wins in just one layout. */
function* bestPlan(layouts: Layout[], plans: Map<string, Plan>, budget: Budget): Job<Plan> {
  const key = String.fromCharCode(...layouts.map(({ id }) => id));
  let best = plans.get(key);
  if (best) return best;
  best = { index: -1, wins: 1 };
  if (budget.spend(layouts.length * layouts[0].shows.length)) yield budget.progress;
  for (const { index, safe } of tellingCells(layouts)) {
    if (safe <= best.wins) break;
    const byNumber: Layout[][] = [[], [], [], [], [], [], [], [], [], []];
    for (const layout of layouts) byNumber[layout.shows[index]].push(layout);
    budget.spend(layouts.length);
    // Hope to win them all, and give up once the losses leave no more than the best plan wins.
    let wins = safe;
    for (let number = 0; number < BOOM && wins > best.wins; number++) {
      const part = byNumber[number];
      if (part.length > 1) wins -= part.length - (yield* bestPlan(part, plans, budget)).wins;
    }
    if (wins > best.wins) best = { index, wins };
    // Opening a safe cell costs nothing, so no other move can be better.
    if (safe === layouts.length) break;
  }
  plans.set(key, best);
  return best;
}
