import { BaseObject, connect, Settings, Signal, type Setting, type StoreProblem } from 'slotkit';
import type { PageSettings } from './page-settings.js';
import { ENDED, resultAt, RESULTS } from './stored-formats.js';

/** The characters that imports and large boards may bring the game to. An origin has 5 million. */
export const SHARE = 2_000_000;

const IDS_KEPT = 50;

/** `overtaken`: another tab has won the game in play. `crowded`: no slot is to spare. */
export interface StorageProblem {
  readonly kind: StoreProblem | 'overtaken' | 'crowded';
  readonly key: string;
}

/** Keeps values under the element's `storage-key`, or in memory alone while it has none. */
export class Store extends BaseObject {
  static override className = 'Store';

  readonly keyChanged = new Signal(this);
  /** The game may go back to what is stored: under another key, or on leaving a fixed board. */
  readonly restoreWanted = new Signal(this);
  readonly problemFound = new Signal<StorageProblem>(this);
  #page: PageSettings;
  #settings = new Settings(null, this);
  readonly #told = new Set<string>();

  constructor(page: PageSettings, parent: BaseObject | null = null) {
    super(parent);
    this.#page = { ...page, storageKey: '' };
  }

  get page(): PageSettings {
    return this.#page;
  }

  get settings(): Settings {
    return this.#settings;
  }

  followPage(page: PageSettings): void {
    const before = this.#page;
    const isNewKey = page.storageKey !== before.storageKey;
    this.#page = page;
    if (isNewKey) {
      this.#settings.destroy();
      this.#settings = new Settings(page.storageKey || null, this);
      connect(this.#settings, 'problemFound', this, 'reportOnce');
      this.keyChanged.emit();
    }
    if (page.storageKey && (isNewKey || (before.board && !page.board))) this.restoreWanted.emit();
  }

  /** For one action of the player's, which is reported if it fails. Returns whether it worked. */
  write<T>(setting: Setting<T>, value: T): boolean {
    const kind = this.#settings.store(setting, value);
    if (kind) this.problemFound.emit({ kind, key: setting.key });
    return !kind;
  }

  /** What fails at every move, or for every key, is one piece of news in each game. */
  reportOnce(problem: StorageProblem): void {
    if (!this.#told.has(problem.kind)) this.problemFound.emit(problem);
    this.#told.add(problem.kind);
  }

  reportAgain(): void {
    this.#told.clear();
  }

  /** Whether some tab has played this game to its end. */
  hasEnded(id: string): boolean {
    return !!this.#settings.load(resultAt(`${RESULTS}/${id}`)) || this.isIn(ENDED, id);
  }

  isIn(list: Setting<string[] | null>, id: string): boolean {
    return !!this.#settings.load(list)?.includes(id);
  }

  /** Adds a game to a list of ids, or takes it out. */
  mark(list: Setting<string[] | null>, id: string, isIn = true): void {
    if (this.isIn(list, id) === isIn) return;
    const others = this.#settings.load(list)?.filter((other) => other !== id) ?? [];
    this.#settings.store(list, isIn ? [id, ...others].slice(0, IDS_KEPT) : others);
  }
}
