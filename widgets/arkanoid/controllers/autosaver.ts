import { BaseObject, Signal } from 'slotkit';
import type { Problem } from '../problems.js';
import type { Ending } from '../state.js';
import { AUTOSAVES, WINNERS, type SavedGame } from '../stored-formats.js';
import type { Entry, GameStorage } from './game-storage.js';
import type { LevelController } from './level-controller.js';
import { belongsTo } from './level-sets.js';

const RUNS_KEPT = 10;

const hasPoints = (save: SavedGame): boolean => save.checkpoint.total > 0;
/** Any time is far above any level, so a run with points outranks every run without. */
const rank = (save: SavedGame): number => (hasPoints(save) ? save.time : save.checkpoint.level);
const placeOf = ({ run, checkpoint: { level, total, lives } }: SavedGame): string =>
  [run.id, level, total, lives].join();

/**
 * Stores the start of each level that a game reaches. A save belongs to the game that made it: one
 * that this game has only loaded is left alone until the game gets further.
 */
export class Autosaver extends BaseObject {
  static override className = 'Autosaver';

  /** Carries the level that an earlier game can go on from, or 0. */
  readonly offerChanged = new Signal<number>(this);
  /** Another run will have to go when this one is first saved. */
  readonly roomNeeded = new Signal<Problem>(this);
  /** The save that the game in play stands on. */
  #held: Entry<SavedGame> | undefined;
  #isOwn = false;
  /** The level that needs no new save. */
  #level = 0;

  constructor(
    private readonly storage: GameStorage,
    private readonly levels: LevelController,
    parent: BaseObject | null = null,
  ) {
    super(parent);
  }

  /** The first unfinished run on these levels, while this one has got nowhere. */
  get offer(): SavedGame | undefined {
    const { progress, set } = this.levels;
    if (!progress || hasPoints(progress)) return undefined;
    return this.#runs.find((save) => save.run.id !== progress.run.id && belongsTo(save, set));
  }

  /** Call it when a game has begun, anew or from a save. The save of the game before it stays. */
  begin(): void {
    const { progress } = this.levels;
    this.#held = progress && this.#runs.find((save) => placeOf(save) === placeOf(progress));
    this.#isOwn = false;
    this.#level = progress?.checkpoint.level ?? 0;
  }

  /** Call it when a level has started, and when one is cleared. */
  save(): void {
    const { progress } = this.levels;
    if (progress && progress.checkpoint.level !== this.#level) {
      if (!this.#held) this.begin();
      const isStored = this.#held && placeOf(this.#held) === placeOf(progress);
      if (!isStored) this.#write(progress);
      this.#level = progress.checkpoint.level;
    }
    this.refresh();
  }

  /** The game is lost or given up. If its level is tried again, it is saved again. */
  giveUp(): void {
    if (!this.#held) return;
    if (this.#isOwn) this.storage.remove(AUTOSAVES, this.#held.id);
    this.#held = undefined;
    this.#level = 0;
  }

  /** A win ends the run, whichever tabs have saved it, unless the storage has refused the win. */
  finish({ won }: Ending): void {
    const id = this.levels.progress?.run.id ?? '';
    if (won && !this.storage.get(WINNERS, id)) {
      this.#held = undefined;
      return;
    }
    this.giveUp();
    for (const save of this.#runs) {
      if (won && save.run.id === id) this.storage.remove(AUTOSAVES, save.id);
    }
  }

  /** Puts this game's save back, if another tab has gone on from it or dropped it. */
  putBack(): void {
    if (!this.#held || this.storage.get(AUTOSAVES, this.#held.id)) return;
    const { id, ...save } = this.#held;
    const isWon = (this.storage.get(WINNERS, save.run.id)?.time ?? 0) >= save.time;
    if (!isWon) this.storage.put(AUTOSAVES, id, save);
  }

  /** Announces the offer and the lack of room, which another tab may have changed. */
  refresh(): void {
    const { offer, levels } = this;
    this.offerChanged.emit(offer?.checkpoint.level ?? 0);
    if (!this.#held && this.#level < levels.set.count && this.#runs.length >= RUNS_KEPT) {
      this.roomNeeded.emit({ code: 'roomNeeded', values: { count: RUNS_KEPT } });
    }
  }

  /** In the order in which they are offered. The last is the first to make room. */
  get #runs(): Entry<SavedGame>[] {
    return this.storage.entries(AUTOSAVES).sort((a, b) => rank(b) - rank(a) || b.time - a.time);
  }

  #write(save: SavedGame): void {
    const replaced = this.#held ? [this.#held] : this.#runs.slice(RUNS_KEPT - 1);
    const isEmptyNewcomer = !this.#held && !hasPoints(save);
    if (isEmptyNewcomer && replaced.some((other) => rank(other) > rank(save))) return;
    const id = this.storage.add(AUTOSAVES, save);
    if (!id) return;
    for (const old of replaced) this.storage.remove(AUTOSAVES, old.id);
    this.#held = { ...save, id };
    this.#isOwn = true;
  }
}
