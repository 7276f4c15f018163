import { BaseObject, Signal } from 'slotkit';
import type { Ending } from '../state.js';
import { preferenceFormat, WINNERS, type Winner } from '../stored-formats.js';
import type { GameStorage } from './game-storage.js';
import type { LevelController } from './level-controller.js';

const PLAYER = /* @__PURE__ */ preferenceFormat('player');

/** Keeps one row for each run that is won: that of its best win, with that win's own name. */
export class WinRecorder extends BaseObject {
  static override className = 'WinRecorder';

  /** Carries the name that the win stands under. */
  readonly recorded = new Signal<string>(this);
  /** Carries the total of an earlier win that keeps the run's row. */
  readonly outdone = new Signal<number>(this);
  #last: { runId: string; win: Winner } | undefined;
  #hasWarned = false;

  constructor(
    private readonly storage: GameStorage,
    private readonly levels: LevelController,
    parent: BaseObject | null = null,
  ) {
    super(parent);
  }

  /** A win is stored at once, under the last name given, so closing the tab cannot lose it. */
  record({ won, total }: Ending): void {
    const { progress } = this.levels;
    if (!won || !progress) return;
    const { time, levels, run } = progress;
    const name = this.storage.read(PLAYER);
    this.#last = { runId: run.id, win: { time, name, total, levels, cleared: run.cleared } };
    this.#hasWarned = false;
    this.#store(name);
    this.recorded.emit(name);
  }

  /** Puts a name to the latest win, and keeps it for the next. */
  rename(text: string): void {
    this.#store(text.trim());
    this.storage.keep(PLAYER, text.trim(), true);
  }

  /** The latest win belongs to the storage that it was made in. */
  reset(): void {
    this.#last = undefined;
  }

  #store(name: string): void {
    if (!this.#last) return;
    const { runId, win } = this.#last;
    const earlier = this.storage.get(WINNERS, runId);
    if (earlier && earlier.time !== win.time && earlier.total >= win.total) {
      this.outdone.emit(earlier.total);
      return;
    }
    // A failure is told once for a win, and not for each letter of its name.
    this.#hasWarned = !this.storage.put(WINNERS, runId, { ...win, name }, this.#hasWarned);
  }
}
