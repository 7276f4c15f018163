import { blockAround, drawRows } from '../grid.js';
import { analyse, safeCells, type Analysis } from './analysis.js';
import { MINE, type Clue } from './deducer.js';
import { bestGuess, SEARCH_BUDGET } from './guess.js';
import { Budget, withinBudget, type Job } from './job.js';
import { certainGroups } from './odds.js';
import { countRegions } from './regions.js';

/** Why a cell is safe, simplest first. `number` and `partner` are the values on the board. */
export type Reason =
  /** `numbers[0]` already touches all its mines. */
  | { kind: 'single'; number: number }
  /** The cells that `numbers[0]` shares with `numbers[1]` must hold all the mines it still needs. */
  | { kind: 'pair'; number: number; partner: number }
  /** With a mine here, the first `count` of `numbers` could not all be right. */
  | { kind: 'group'; count: number }
  /** With a mine here, the board could not hold exactly `mines` mines. */
  | { kind: 'total'; mines: number };

export interface SafeHint {
  kind: 'safe' | 'wrong-flag';
  cell: number;
  reason: Reason;
  /** The open cells that prove it, given the flags that the solver has proved right. */
  numbers: number[];
  /** The certain mines that the proof leans on. */
  mines: number[];
}

export interface GuessHint {
  kind: 'guess';
  cell: number;
  /** The exact chance of a mine. Null if the budget ran out: a safe cell may then have been missed. */
  chance: number | null;
}

export type Hint = SafeHint | GuessHint;

/** How the simple rules settled one cell. */
interface Step {
  readonly order: number;
  readonly numbers: readonly number[];
}

type Steps = ReadonlyMap<number, Step>;
type Proof = Omit<SafeHint, 'kind'>;

/** The simple rules find easy cells first, so the shortest proof is sought among their first few. */
const PROOFS_COMPARED = 100;

/**
 * A wrong flag if one can be proved, else the simplest safe cell, else the best guess. Null if only
 * mines are left.
 */
export function* hintFor(position: readonly string[], mines: number): Job<Hint | null> {
  const analysis = yield* analyse(position, mines);
  const { shown, chances } = analysis;
  const safe = safeCells(analysis);
  if (safe.length === 0) {
    const cell = yield* bestGuess(analysis);
    if (cell === undefined) return null;
    return { kind: 'guess', cell, chance: analysis.odds ? chances[cell] : null };
  }
  // The player needs no proof of a mine that is already flagged, once we know the flag is right.
  const granted = drawRows(analysis, (c) =>
    shown[c] === 'F' && chances[c] === 1 ? '*' : shown[c],
  );
  const wrongFlags = safe.filter((cell) => shown[cell] === 'F');
  const proof = yield* prove(granted, mines, new Set(wrongFlags.length > 0 ? wrongFlags : safe));
  return { kind: wrongFlags.length > 0 ? 'wrong-flag' : 'safe', ...proof };
}

function* prove(position: string[], total: number, targets: Set<number>): Job<Proof> {
  const steps = new Map<number, Step>();
  const analysis = yield* analyse(position, total, (cell, numbers) => {
    steps.set(cell, { order: steps.size, numbers });
  });
  return (
    simplestProof(analysis, steps, targets) ??
    (yield* countingProof(analysis, steps, targets, total))
  );
}

function simplestProof(analysis: Analysis, steps: Steps, targets: Set<number>): Proof | undefined {
  const proofs: Proof[] = [];
  let pairUsed = false;
  for (const [cell, step] of steps) {
    const isPair = step.numbers.length > 1;
    // The first pair comes only when single numbers have given all they can.
    if (proofs.length === PROOFS_COMPARED || (isPair && !pairUsed && proofs.length > 0)) break;
    pairUsed ||= isPair;
    if (!targets.has(cell)) continue;
    const [number, partner] = step.numbers.map((source) => Number(analysis.shown[source]));
    const reason: Reason = isPair ? { kind: 'pair', number, partner } : { kind: 'single', number };
    proofs.push({ cell, reason, ...evidence(analysis, steps, step) });
  }
  return proofs.sort((a, b) => a.numbers.length - b.numbers.length).at(0);
}

function* countingProof(
  analysis: Analysis,
  steps: Steps,
  targets: Set<number>,
  total: number,
): Job<Proof> {
  const proof = (cell: number, reason: Reason, clues: readonly Clue[]): Proof => {
    const numbers = clues.map((clue) => clue.source);
    return { cell, reason, ...evidence(analysis, steps, { order: Infinity, numbers }) };
  };
  for (const region of analysis.regions) {
    const groups = yield* certainGroups(region, new Budget(Infinity));
    const cell = groups.flatMap((group) => group.cells).find((other) => targets.has(other));
    if (cell === undefined) continue;
    const clues = (yield* withinBudget(neededClues(region.clues, cell))) ?? region.clues;
    return proof(cell, { kind: 'group', count: clues.length }, clues);
  }
  const [cell] = targets;
  return proof(cell, { kind: 'total', mines: total }, analysis.clues);
}

/** Drops each clue without which a mine in `cell` is still impossible. */
function* neededClues(clues: Clue[], cell: number): Job<Clue[]> {
  const budget = new Budget(SEARCH_BUDGET);
  const mined: Clue = { source: cell, cells: [cell], mines: 1 };
  let needed = clues;
  for (const clue of clues) {
    const rest = needed.filter((other) => other !== clue);
    if (!(yield* countRegions([mined, ...rest], budget))) needed = rest;
  }
  return needed;
}

/** Follows a step back through the earlier steps that settled cells around its numbers. */
function evidence(analysis: Analysis, steps: Steps, last: Step): Pick<Proof, 'numbers' | 'mines'> {
  const numbers = new Set<number>();
  const mines = new Set<number>();
  // A Set's loop also visits what is added on the way.
  const used = new Set([last]);
  for (const step of used) {
    for (const number of step.numbers) {
      numbers.add(number);
      for (const cell of blockAround(analysis, number)) {
        const earlier = steps.get(cell);
        if (earlier && earlier.order >= step.order) continue;
        if (earlier) used.add(earlier);
        if (analysis.known[cell] === MINE) mines.add(cell);
      }
    }
  }
  return { numbers: [...numbers], mines: [...mines] };
}
