import { BaseObject, connect, Signal, Timer } from 'slotkit';

const LAST_SECOND = 999;

/** Playing time, on the monotonic clock, so that setting the computer's time changes nothing. */
export class GameClock extends BaseObject {
  static override className = 'GameClock';

  /** Whole seconds, from 0 to 999. */
  readonly secondsChanged = new Signal<number>(this);
  /** A running clock was stopped by `hold()`. */
  readonly held = new Signal(this);
  readonly #timer = new Timer(this);
  #isRunning = false;
  #holds = 0;
  #bankedMs = 0;
  #runningSince: number | null = null;
  #seconds = 0;

  constructor(parent: BaseObject) {
    super(parent);
    this.#timer.setSingleShot(true);
    connect(this.#timer, 'timeout', this, 'tick');
  }

  get elapsedMs(): number {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#bankedMs + running);
  }

  setRunning(running: boolean): void {
    const counts = (this.#isRunning = running) && this.#holds === 0;
    if (counts === (this.#runningSince !== null)) return;
    this.#bankedMs = this.elapsedMs;
    this.#runningSince = counts ? performance.now() : null;
    this.tick();
  }

  /** Stops the clock while nobody can see the board, until each call has had its `release()`. */
  hold(): void {
    this.#holds++;
    this.setRunning(this.#isRunning);
    if (this.#isRunning) this.held.emit();
  }

  release(): void {
    this.#holds--;
    this.setRunning(this.#isRunning);
  }

  /** Stops the clock and sets it. */
  reset(ms = 0): void {
    this.#isRunning = false;
    this.#bankedMs = ms;
    this.#runningSince = null;
    this.tick();
  }

  /** Timers run late, so each tick reads the clock and aims at the next whole second. */
  tick(): void {
    const { elapsedMs } = this;
    const seconds = Math.min(Math.floor(elapsedMs / 1000), LAST_SECOND);
    if (this.#runningSince === null || seconds === LAST_SECOND) this.#timer.stop();
    else this.#timer.start(1000 - (elapsedMs % 1000));
    if (seconds === this.#seconds) return;
    this.#seconds = seconds;
    this.secondsChanged.emit(seconds);
  }
}
