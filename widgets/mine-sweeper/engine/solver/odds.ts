import type { Budget, Job } from './job.js';
import { chanceOf, logAdd, logChoose, NONE } from './logs.js';
import { Paths } from './paths.js';
import type { CountedRegion } from './regions.js';

/** Cells that share one chance of a mine. */
export interface Group {
  readonly cells: readonly number[];
  readonly chance: number;
}

export interface Odds {
  /** All the layouts that fit. */
  readonly logLayouts: number;
  /** The cells of the regions. */
  readonly groups: Group[];
  /** The chance for an unknown cell that touches no number, or 1 if there is no such cell. */
  readonly outside: number;
}

/**
 * Joins regions through the mine total: `mines` mines lie in `unknown` cells, those of the regions
 * included. Returns null if no layout fits.
 */
export function* joinRegions(
  regions: readonly CountedRegion[],
  unknown: number,
  mines: number,
  budget: Budget,
): Job<Odds | null> {
  // The same counting, one level up: a choice is now how many mines a whole region holds.
  const chain = new Paths();
  let outsideCells = unknown;
  const choices = regions.map(({ boxes, paths, logWays }) => {
    for (const box of boxes) outsideCells -= box.cells.length;
    const [from, to] = [chain.end, chain.addJunction()];
    return logWays.map((ways, extra) => chain.addChoice(from, to, paths.end.least + extra, ways));
  });
  const outcomes = (yield* chain.count(budget)).map((inside, extra) => {
    const left = mines - chain.end.least - extra;
    return { mines: left, logLayouts: inside + logChoose(outsideCells, left) };
  });
  const logLayouts = outcomes.reduce((sum, outcome) => logAdd(sum, outcome.logLayouts), NONE);
  if (logLayouts === NONE) return null;

  yield* chain.weigh(
    outcomes.map((outcome) => logChoose(outsideCells, outcome.mines)),
    budget,
  );
  const groups: Group[] = [];
  for (const [index, { paths, boxes }] of regions.entries()) {
    yield* paths.weigh(
      choices[index].map((choice) => choice.logRest),
      budget,
    );
    for (const box of boxes) {
      groups.push({
        cells: box.cells,
        chance: chanceOf(box.cells.length, box.choices, logLayouts),
      });
    }
  }
  return { logLayouts, groups, outside: chanceOf(outsideCells, outcomes, logLayouts) };
}

/** The cells that a region settles by itself, whatever the mine total. */
export function* certainGroups(region: CountedRegion, budget: Budget): Job<Group[]> {
  yield* region.paths.weigh(
    region.logWays.map(() => 0),
    budget,
  );
  const logLayouts = region.logWays.reduce(logAdd);
  return region.boxes
    .map(({ cells, choices }) => ({ cells, chance: chanceOf(cells.length, choices, logLayouts) }))
    .filter(({ chance }) => chance === 0 || chance === 1);
}
