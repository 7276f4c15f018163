import { InputError } from '../input-error.js';

/**
 * Long work that pauses now and then, yielding its progress from 0 to 1. The caller may run it in
 * slices, and cancels it by not resuming it.
 */
export type Job<Result> = Generator<number, Result, undefined>;

/** Runs a job to its end without a pause. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** About a millisecond of work. */
const STEPS_PER_PAUSE = 20_000;

/** Counts steps, never time, so that a job ends the same way on every machine. */
export class Budget {
  #spent = 0;
  #pausedAt = 0;

  constructor(readonly limit: number) {}

  get progress(): number {
    return this.#spent / this.limit;
  }

  /** Returns whether the job should yield now. Throws `too-hard` once past the limit. */
  spend(steps: number): boolean {
    this.#spent += steps;
    if (this.#spent > this.limit) throw tooHard();
    if (this.#spent - this.#pausedAt < STEPS_PER_PAUSE) return false;
    this.#pausedAt = this.#spent;
    return true;
  }
}

export function tooHard(): InputError {
  const message = 'The position is too hard to count exactly within the work budget.';
  return new InputError('too-hard', {}, message);
}

/** Runs a job, and gives `undefined` if its budget runs out. */
export function* withinBudget<Result>(job: Job<Result>): Job<Result | undefined> {
  try {
    return yield* job;
  } catch (error) {
    if (error instanceof InputError && error.code === 'too-hard') return undefined;
    throw error;
  }
}
