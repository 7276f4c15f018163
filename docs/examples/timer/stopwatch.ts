import { BaseObject, connect, Signal, Timer } from 'slotkit';

/** Counts milliseconds up to a duration, which may change meanwhile. */
export class Stopwatch extends BaseObject {
  readonly elapsedChanged = new Signal<number>(this);
  readonly #timer = new Timer(this);
  #elapsed = 0;
  #duration = 0;
  #lastTick = 0;

  constructor(parent: BaseObject) {
    super(parent);
    connect(this.#timer, 'timeout', this, () => this.#tick());
  }

  setDuration(duration: number): void {
    this.#duration = duration;
    this.#setElapsed(this.#elapsed);
  }

  reset(): void {
    this.#timer.stop();
    this.#setElapsed(0);
  }

  /** A timer may fire late, so this reads the clock and counts no ticks. */
  #tick(): void {
    const passed = Date.now() - this.#lastTick;
    this.#lastTick += passed;
    this.#setElapsed(Math.min(this.#elapsed + passed, this.#duration));
  }

  #setElapsed(elapsed: number): void {
    this.#elapsed = elapsed;
    if (elapsed >= this.#duration) {
      this.#timer.stop();
    } else if (!this.#timer.isActive) {
      this.#lastTick = Date.now();
      this.#timer.start(100);
    }
    this.elapsedChanged.emit(elapsed);
  }
}
