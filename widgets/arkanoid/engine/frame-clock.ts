import { STEPS_PER_SECOND } from './field.js';

/** A longer frame counts as this long, so a stall slows the game instead of making it jump. */
const LONGEST_FRAME_MS = 50;

/** Keeps rounding from holding a step back when frames are an exact number of steps long. */
const ROUNDING = 1e-6;

/** Turns frames of any length into fixed steps, so that play is the same on every display. */
export class FrameClock {
  #owed = 0;

  /** How many steps to run for a frame that took `ms`. The remainder waits for the next frame. */
  advance(ms: number): number {
    if (ms > 0) this.#owed += (Math.min(ms, LONGEST_FRAME_MS) * STEPS_PER_SECOND) / 1000;
    const steps = Math.floor(this.#owed + ROUNDING);
    this.#owed -= steps;
    return steps;
  }
}
