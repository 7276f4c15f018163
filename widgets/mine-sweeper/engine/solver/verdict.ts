import { analyse, safeCells } from './analysis.js';
import { hintFor, type SafeHint } from './hint.js';
import type { Job } from './job.js';

/** `chance` is the exact chance of a mine that the fatal cell had, or null if it is not known. */
export type Verdict =
  | { kind: 'avoidable'; chance: number | null; hint: SafeHint }
  /** Nothing was safe. `lowestChance` is the least risk that any cell offered. */
  | { kind: 'forced'; chance: number; lowestChance: number }
  /** The budget ran out before a safe cell was found or ruled out. */
  | { kind: 'unknown'; chance: number | null };

/** Judges a loss on `cell`, given the position as it stood before the fatal move. */
export function* verdictFor(before: readonly string[], mines: number, cell: number): Job<Verdict> {
  const analysis = yield* analyse(before, mines);
  const { chances, odds, unknown } = analysis;
  const chance = Number.isNaN(chances[cell]) ? null : chances[cell];
  const hint = safeCells(analysis).length > 0 ? yield* hintFor(before, mines) : null;
  if (hint && hint.kind !== 'guess') return { kind: 'avoidable', chance, hint };
  if (!odds || chance === null) return { kind: 'unknown', chance };
  const lowestChance = unknown.reduce((lowest, other) => Math.min(lowest, chances[other]), 1);
  return { kind: 'forced', chance, lowestChance };
}
