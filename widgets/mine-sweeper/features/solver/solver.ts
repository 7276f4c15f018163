import { BaseObject, connect, Signal, Timer } from 'slotkit';
import type { Job } from '../../engine/solver/job.js';
import type { Jobs, Refusal } from './jobs.js';
import { runJob } from './run-job.js';

/** Shorter work shows no progress, which would only flicker. */
const PATIENCE_MS = 200;

type ResultOf<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends Job<infer R> ? R : never;

/** Runs one job at a time in the background, like Qt's `QFutureWatcher`. */
export class Solver extends BaseObject {
  static override className = 'Solver';

  /** From 0 to 1, once a job has taken 200 ms. `null` follows when such a job is over. */
  readonly progressChanged = new Signal<number | null>(this);
  readonly refused = new Signal<Refusal>(this);

  readonly #patience = new Timer(this);
  /** `null` while there is no progress to show. */
  #progress: number | null = null;
  #running: { resolve: (result?: never) => void; stop: () => void } | undefined;

  constructor(parent: BaseObject) {
    super(parent);
    this.#patience.setSingleShot(true);
    connect(this.#patience, 'timeout', this, 'beginProgress');
  }

  /** Cancels the job before. Resolves to `undefined` if this one is cancelled or refused. */
  run<Name extends keyof Jobs>(
    name: Name,
    ...input: Parameters<Jobs[Name]>
  ): Promise<ResultOf<Name> | undefined> {
    this.cancel();
    this.#patience.start(PATIENCE_MS);
    return new Promise((resolve) => {
      const stop = runJob([name, input], (report) => {
        if ('progress' in report) {
          if (this.#progress !== null) this.#advance(report.progress);
          return;
        }
        if ('result' in report) resolve(report.result as ResultOf<Name>);
        this.cancel();
        if ('refusal' in report) this.refused.emit(report.refusal);
      });
      this.#running = { resolve, stop };
    });
  }

  cancel(): void {
    this.#running?.stop();
    this.#running?.resolve();
    this.#running = undefined;
    this.#patience.stop();
    if (this.#progress !== null) this.progressChanged.emit((this.#progress = null));
  }

  beginProgress(): void {
    this.#advance(0);
  }

  /** A job may start a stage over, but what the player sees never goes back. */
  #advance(progress: number): void {
    this.#progress = Math.max(this.#progress ?? 0, progress);
    this.progressChanged.emit(this.#progress);
  }

  override destroy(): void {
    this.cancel();
    super.destroy();
  }
}
