import type { Budget, Job } from './job.js';
import { logAdd, NONE } from './logs.js';

/** A point between choices. The paths that reach it have laid from `least` to `most` mines. */
export class Junction {
  least = Infinity;
  most = -Infinity;
  /** Its count for `n` mines is at index `offset + n` of a table. */
  offset = 0;
}

/** A choice that lays `mines` mines, and can be made in `logWays` ways. */
export interface Choice {
  readonly from: Junction;
  readonly to: Junction;
  readonly mines: number;
  readonly logWays: number;
  /** Set by `weigh`: the ways to make all the other choices of a path through this one. */
  logRest: number;
  /** Set by `weigh`: the layouts that make this choice. */
  logLayouts: number;
}

/**
 * A graph in which each path from the first junction to the last is a way to lay mines. Paths
 * share junctions, so counting them all takes one sweep, however many there are.
 */
export class Paths {
  readonly start = Object.assign(new Junction(), { least: 0, most: 0 });
  end: Junction = this.start;
  readonly #junctions: Junction[] = [this.start];
  readonly #choices: Choice[] = [];
  #before: number[] = [];

  /** The junction added last is the end. */
  addJunction(): Junction {
    this.end = new Junction();
    this.#junctions.push(this.end);
    return this.end;
  }

  /** Every choice into a junction must be added before any out of it. */
  addChoice(from: Junction, to: Junction, mines: number, logWays: number): Choice {
    to.least = Math.min(to.least, from.least + mines);
    to.most = Math.max(to.most, from.most + mines);
    const choice = { from, to, mines, logWays, logRest: NONE, logLayouts: NONE };
    this.#choices.push(choice);
    return choice;
  }

  /** Sweeps forwards. Returns the ways to reach the end with `end.least` mines, one more, and on. */
  *count(budget: Budget): Job<number[]> {
    let size = 0;
    for (const junction of this.#junctions) {
      junction.offset = size - junction.least;
      size += junction.most - junction.least + 1;
    }
    // Paid for first, so that the budget bounds memory too.
    budget.spend(size);
    const before = (this.#before = new Array<number>(size).fill(NONE));
    before[0] = 0;
    for (const { from, to, mines, logWays } of this.#choices) {
      for (let laid = from.least; laid <= from.most; laid++) {
        const index = to.offset + laid + mines;
        before[index] = logAdd(before[index], before[from.offset + laid] + logWays);
      }
      if (budget.spend(from.most - from.least + 1)) yield budget.progress;
    }
    return before.slice(this.end.offset + this.end.least);
  }

  /**
   * Sweeps backwards after `count`, and weighs every choice. `logBeyond` gives, for each result of
   * `count`, the ways to finish the layout beyond the end.
   */
  *weigh(logBeyond: readonly number[], budget: Budget): Job<void> {
    const before = this.#before;
    const after = new Array<number>(before.length).fill(NONE);
    logBeyond.forEach((ways, index) => (after[this.end.offset + this.end.least + index] = ways));
    for (let index = this.#choices.length - 1; index >= 0; index--) {
      const choice = this.#choices[index];
      const { from, to, mines, logWays } = choice;
      let rest = NONE;
      for (let laid = from.least; laid <= from.most; laid++) {
        const onward = after[to.offset + laid + mines];
        after[from.offset + laid] = logAdd(after[from.offset + laid], onward + logWays);
        rest = logAdd(rest, before[from.offset + laid] + onward);
      }
      choice.logRest = rest;
      choice.logLayouts = rest + logWays;
      if (budget.spend(2 * (from.most - from.least + 1))) yield budget.progress;
    }
  }
}
