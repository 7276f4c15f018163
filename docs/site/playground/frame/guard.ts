// Stops a program that keeps the thread and never returns to the event loop.
import type { Place } from '../program.js';
import { GUARD } from './protocol.js';

export const LIMIT_MS = 2000;
/** Past the limit the guard watches for this long, to learn which loop is the outermost. */
const WATCH_MS = 200;
/** A longer gap is a breakpoint or a sleeping laptop, and counts as this much. */
const LONGEST_STEP_MS = 500;
const CALLS_PER_STEP = 32;

/** Taken now, because a check replaces the clock. */
export const realNow = performance.now.bind(performance);

/** Defines the function that compiled code calls. `stop` hears once, of the loop if there is one. */
export function installGuard(stop: (loop?: Place) => void): void {
  // A message, because a hidden tab delays timers.
  const turn = new MessageChannel();
  const rounds = new Map<string, number>();
  let [calls, busyMs, isStopped] = [0, 0, false];
  let last: number | undefined;
  turn.port1.onmessage = () => {
    [busyMs, last] = [0, undefined];
    rounds.clear();
  };

  function outermostLoop(): Place | undefined {
    const [file, line] =
      [...rounds]
        .sort((a, b) => a[1] - b[1])
        .at(0)?.[0]
        .split(':') ?? [];
    return file ? { file, line: Number(line) } : undefined;
  }

  function guard(loop?: string): void {
    // Every later call throws too, so that no `catch` can keep the program going.
    if (isStopped) throw new Error('The program was stopped.');
    if (loop && busyMs > LIMIT_MS) rounds.set(loop, (rounds.get(loop) ?? 0) + 1);
    if (++calls % CALLS_PER_STEP !== 0) return;
    const now = realNow();
    if (last === undefined) turn.port2.postMessage(null);
    busyMs += Math.min(now - (last ?? now), LONGEST_STEP_MS);
    last = now;
    if (busyMs < LIMIT_MS + WATCH_MS) return;
    isStopped = true;
    stop(outermostLoop());
    guard();
  }

  Object.defineProperty(globalThis, GUARD, { value: guard });
}
