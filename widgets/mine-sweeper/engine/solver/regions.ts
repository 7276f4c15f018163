import type { Clue } from './deducer.js';
import type { Budget, Job } from './job.js';
import { logChoose } from './logs.js';
import { Paths, type Choice } from './paths.js';

/** A clue while its region is being counted. */
interface Demand {
  readonly clue: Clue;
  /** Its boxes that have no place in the order yet. */
  readonly waiting: Box[];
  /** Its cells that are still to be decided. */
  room: number;
}

/** Cells that touch the very same clues. Only how many mines they hold matters, not which. */
interface Box {
  readonly cells: number[];
  readonly demands: Demand[];
  readonly choices: Choice[];
}

/** Clues that are linked by shared cells. Only the mine total ties one region to another. */
export interface Region {
  readonly clues: Clue[];
  readonly boxes: Box[];
}

export interface CountedRegion extends Region {
  readonly paths: Paths;
  /** The layouts with `paths.end.least` mines, one more, and so on. */
  readonly logWays: number[];
}

/** What an object costs in time and memory, in steps of the budget. */
const OBJECT_COST = 16;

/** Splits clues into regions, smallest first. */
export function* findRegions(clues: readonly Clue[], budget: Budget): Job<Region[]> {
  const demandsOn = new Map<number, Demand[]>();
  const demands: Demand[] = [];
  for (const clue of clues) {
    const demand = { clue, waiting: [], room: clue.cells.length };
    demands.push(demand);
    for (const cell of clue.cells) {
      if (!demandsOn.get(cell)?.push(demand)) demandsOn.set(cell, [demand]);
    }
    if (budget.spend(OBJECT_COST * clue.cells.length)) yield budget.progress;
  }
  demandsOn.forEach(putInBox);
  const regions: Region[] = [];
  for (const demand of demands) {
    if (demand.waiting.length > 0) regions.push(yield* walkRegion(demand, budget));
  }
  return regions.sort((a, b) => a.boxes.length - b.boxes.length);
}

function putInBox(demands: Demand[], cell: number): void {
  let box = demands[0].waiting.find(
    (other) =>
      other.demands.length === demands.length &&
      other.demands.every((demand, index) => demand === demands[index]),
  );
  if (!box) {
    box = { cells: [], demands, choices: [] };
    for (const demand of demands) demand.waiting.push(box);
  }
  box.cells.push(cell);
}

/**
 * Orders a region's boxes. The cost of counting grows steeply with the clues that are begun but
 * not finished, so the next box always comes from the clue that is nearest to being finished.
 */
function* walkRegion(first: Demand, budget: Budget): Job<Region> {
  const region: Region = { clues: [first.clue], boxes: [] };
  for (let begun = [first]; begun.length > 0; begun = begun.filter((d) => d.waiting.length)) {
    const [box] = begun.reduce((a, b) => (b.waiting.length < a.waiting.length ? b : a)).waiting;
    region.boxes.push(box);
    for (const demand of box.demands) {
      demand.waiting.splice(demand.waiting.indexOf(box), 1);
      if (begun.includes(demand)) continue;
      begun.push(demand);
      region.clues.push(demand.clue);
    }
    if (budget.spend(begun.length)) yield budget.progress;
  }
  return region;
}

/**
 * Counts a region's layouts, box by box, or returns null if it has none. Two part-made layouts that
 * leave the begun clues with the same needs have the same future, so they meet in one junction.
 * Its key holds those needs, one character a clue.
 */
export function* countRegion({ clues, boxes }: Region, budget: Budget): Job<CountedRegion | null> {
  const paths = new Paths();
  let junctions = new Map([['', paths.start]]);
  let begun: Demand[] = [];
  for (const { cells, demands, choices } of boxes) {
    let freshNeeds = '';
    for (const demand of demands) {
      demand.room -= cells.length;
      if (begun.includes(demand)) continue;
      begun.push(demand);
      freshNeeds += String.fromCharCode(demand.clue.mines);
    }
    const next: typeof junctions = new Map();
    for (const [needs, from] of junctions) {
      for (let mines = 0; mines <= cells.length; mines++) {
        const key = needsAfter(needs + freshNeeds, begun, demands, mines);
        if (key === null) continue;
        let to = next.get(key);
        if (!to) next.set(key, (to = paths.addJunction()));
        choices.push(paths.addChoice(from, to, mines, logChoose(cells.length, mines)));
        if (budget.spend(OBJECT_COST + begun.length)) yield budget.progress;
      }
    }
    if (next.size === 0) return null;
    junctions = next;
    begun = begun.filter((demand) => demand.room > 0);
  }
  return { clues, boxes, paths, logWays: yield* paths.count(budget) };
}

/** The needs of the unfinished clues once `served` get `mines` more. Null if one cannot be met. */
function needsAfter(
  needs: string,
  begun: Demand[],
  served: Demand[],
  mines: number,
): string | null {
  let key = '';
  for (let index = 0; index < begun.length; index++) {
    const demand = begun[index];
    const need = needs.charCodeAt(index) - (served.includes(demand) ? mines : 0);
    if (need < 0 || need > demand.room) return null;
    if (demand.room > 0) key += String.fromCharCode(need);
  }
  return key;
}

/** Counts every region of these clues, or returns null if they contradict each other. */
export function* countRegions(clues: readonly Clue[], budget: Budget): Job<CountedRegion[] | null> {
  const regions: CountedRegion[] = [];
  for (const region of yield* findRegions(clues, budget)) {
    const counted = yield* countRegion(region, budget);
    if (!counted) return null;
    regions.push(counted);
  }
  return regions;
}
