// All that the solver does for the element. The build moves everything that this file imports into
// the body of `startJob`, so that the function's own text can serve as a worker's script.
import type { InputError } from '../../engine/input-error.js';
import { analyse } from '../../engine/solver/analysis.js';
import { hintFor } from '../../engine/solver/hint.js';
import type { Job } from '../../engine/solver/job.js';
import { needsNoGuess, noGuessField } from '../../engine/solver/no-guess.js';
import { verdictFor } from '../../engine/solver/verdict.js';

const SLICE_MS = 10;

/** NaN stands for a chance that is too hard to count. */
function* chancesFor(position: readonly string[], mines: number): Job<Float64Array> {
  return Float64Array.from((yield* analyse(position, mines)).chances);
}

const JOBS = { hintFor, chancesFor, verdictFor, noGuessField, needsNoGuess };

export type Jobs = typeof JOBS;
export type JobRequest = [name: keyof Jobs, input: unknown[]];
/** An `InputError` as plain data, which survives the way out of a worker. */
export type Refusal = Pick<InputError, 'code' | 'params' | 'message'>;
export type Report = { progress: number } | { result: unknown } | { refusal: Refusal };

/** Returns a function that works on the job for a few milliseconds, and says how far it got. */
export function startJob([name, input]: JobRequest): () => Report {
  const job = (JOBS[name] as (...input: unknown[]) => Job<unknown>)(...input);
  return () => {
    const deadline = performance.now() + SLICE_MS;
    try {
      for (;;) {
        const step = job.next();
        if (step.done) return { result: step.value };
        if (performance.now() > deadline) return { progress: step.value };
      }
    } catch (error) {
      if (!(error instanceof Error && 'params' in error)) throw error;
      const { code, params, message } = error as InputError;
      return { refusal: { code, params, message } };
    }
  };
}
