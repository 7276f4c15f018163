import { BaseObject, Signal } from 'slotkit';
import { AUTOSAVES, type SavedGame } from '../stored-formats.js';
import type { Entry, GameStorage } from './game-storage.js';
import type { LevelController } from './level-controller.js';
import { belongsTo } from './level-sets.js';

const RUNS_KEPT = 10;

/**
 * Stores the start of each level that a run reaches, and offers the latest such run to a player who
 * comes back. Each run has its own entry, and a tab that is behind in a run leaves that alone.
 */
export class Autosaver extends BaseObject {
  static override className = 'Autosaver';

  /** Carries the level that an earlier game can go on from, or 0. */
  readonly offerChanged = new Signal<number>(this);
  /** The run in play, and the level at which it was last dealt with. */
  #seen = { id: '', level: 0 };

  constructor(
    private readonly storage: GameStorage,
    private readonly levels: LevelController,
    parent: BaseObject | null = null,
  ) {
    super(parent);
  }

  /** The latest unfinished run on these levels, while this one has got nowhere. */
  get offer(): SavedGame | undefined {
    const { progress, set } = this.levels;
    if (!progress || progress.checkpoint.total > 0) return undefined;
    return this.#newestFirst().find((save) => save.id !== progress.run.id && belongsTo(save, set));
  }

  /** Call it when a level has started, and when one is cleared. */
  save(): void {
    const { progress } = this.levels;
    if (!progress) return;
    const { id } = progress.run;
    const { level, total } = progress.checkpoint;
    const seen = this.#seen;
    this.#seen = { id, level };
    const hasMovedOn = id === seen.id ? level !== seen.level && level > 1 : total > 0;
    if (hasMovedOn && !this.#isBehind) {
      this.storage.put(AUTOSAVES, id, progress);
      for (const old of this.#newestFirst().slice(RUNS_KEPT))
        this.storage.remove(AUTOSAVES, old.id);
    }
    this.refresh();
  }

  /** The run has ended, or its player has given it up. */
  forget(): void {
    if (!this.#isBehind) this.storage.remove(AUTOSAVES, this.#seen.id);
    this.#seen = { ...this.#seen, level: 0 };
  }

  /** Announces the offer, which another tab may have changed. */
  refresh(): void {
    this.offerChanged.emit(this.offer?.checkpoint.level ?? 0);
  }

  get #isBehind(): boolean {
    return (this.storage.get(AUTOSAVES, this.#seen.id)?.checkpoint.level ?? 0) > this.#seen.level;
  }

  #newestFirst(): Entry<SavedGame>[] {
    return this.storage.entries(AUTOSAVES).sort((a, b) => b.time - a.time);
  }
}
