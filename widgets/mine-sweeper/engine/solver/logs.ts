// A large board has far more layouts than a float can hold, so every count is kept as its
// logarithm. Nothing overflows, and a count of none stays distinct from any count however small.

/** The logarithm of zero. */
export const NONE = -Infinity;

export function logAdd(a: number, b: number): number {
  if (a === NONE) return b;
  if (b === NONE) return a;
  return Math.max(a, b) + Math.log(1 + Math.exp(-Math.abs(a - b)));
}

const logFactorials = [0];

/** The ways to put `mines` mines into `cells` cells. */
export function logChoose(cells: number, mines: number): number {
  if (mines < 0 || mines > cells) return NONE;
  for (let n = logFactorials.length; n <= cells; n++) {
    logFactorials.push(logFactorials[n - 1] + Math.log(n));
  }
  return logFactorials[cells] - logFactorials[mines] - logFactorials[cells - mines];
}

/** One way for a group of cells to be: how many mines it holds, and in how many layouts. */
export interface Outcome {
  readonly mines: number;
  readonly logLayouts: number;
}

/** The chance of a mine in each of `cells` cells that are alike. Only a certainty is 0 or 1. */
export function chanceOf(cells: number, outcomes: readonly Outcome[], logTotal: number): number {
  let mined = 0;
  let safe = 0;
  for (const { mines, logLayouts } of outcomes) {
    if (logLayouts === NONE) continue;
    const share = Math.max(Math.exp(logLayouts - logTotal), 1e-300);
    mined += share * mines;
    safe += share * (cells - mines);
  }
  return safe ? Math.min(mined / (mined + safe), 1 - Number.EPSILON) : 1;
}
