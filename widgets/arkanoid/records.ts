import { BaseObject, Settings, Signal, type Setting } from 'slotkit';
import { freshSeed } from '../common/engine/random.js';
import type { Ending, Problem } from './state.js';
import {
  DEFAULT_PREFERENCES,
  preferenceFormat,
  saveFormat,
  winnerFormat,
} from './stored-formats.js';
import type { Preferences, SavedGame, Winner } from './stored-formats.js';

/** An entry of a list, with the key that it is stored under. */
export type Keyed<T> = T & { readonly key: string };

const DEFAULT_STORAGE_KEY = 'arkanoid';

/** Random, so that two tabs never choose the same one. */
const newKey = (group: string): string => `${group}/${Date.now()}-${freshSeed()}`;

/**
 * Saved games, winners and settings. Each has a key of its own and is read anew every time, so two
 * tabs see each other's entries and overwrite none.
 */
export class Records extends BaseObject {
  static override className = 'Records';

  readonly preferencesChanged = new Signal<Preferences>(this);
  /** Carries the name that the win is stored under. */
  readonly winRecorded = new Signal<string>(this);
  readonly problemFound = new Signal<Problem>(this);
  #storageKey = DEFAULT_STORAGE_KEY;
  #settings = new Settings(DEFAULT_STORAGE_KEY, this);
  #lastWin: Keyed<Winner> | undefined;

  get storageKey(): string {
    return this.#storageKey;
  }

  /** An empty key means the default one. */
  setStorageKey(key: string): void {
    this.#settings.destroy();
    this.#storageKey = key || DEFAULT_STORAGE_KEY;
    this.#settings = new Settings(this.#storageKey, this);
    this.#lastWin = undefined;
    this.refresh();
  }

  get preferences(): Preferences {
    const names = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];
    const entries = names.map((name) => [name, this.#settings.value(preferenceFormat(name))]);
    return Object.fromEntries(entries) as Preferences;
  }

  /** Stores the given preferences, and leaves the others as any tab has set them. */
  setPreferences(changes: Partial<Preferences>): void {
    for (const [name, value] of Object.entries(changes)) {
      this.#store(preferenceFormat(name as keyof Preferences), value);
    }
    this.refresh();
  }

  /** Announces the preferences, which another tab may have changed. */
  refresh(): void {
    this.preferencesChanged.emit(this.preferences);
  }

  /** Newest first. */
  get saves(): Keyed<SavedGame>[] {
    return this.#list('saves', saveFormat).sort((a, b) => b.time - a.time);
  }

  addSave(save: SavedGame): void {
    this.#store(saveFormat(newKey('saves')), save);
  }

  removeSave({ key }: Keyed<SavedGame>): void {
    this.#settings.remove(saveFormat(key));
  }

  /** Best first, and the earlier of two equals. */
  get winners(): Keyed<Winner>[] {
    return this.#list('winners', winnerFormat).sort((a, b) => b.total - a.total || a.time - b.time);
  }

  /** A win is stored at once, under the last name given, so closing the tab cannot lose it. */
  recordEnding({ won, total }: Ending): void {
    if (!won) return;
    const { player } = this.preferences;
    this.#storeWin({ key: newKey('winners'), time: Date.now(), name: player, total });
    this.winRecorded.emit(player);
  }

  /** Puts a name to the latest win. */
  nameWinner(name: string): void {
    if (!this.#lastWin) return;
    this.#storeWin({ ...this.#lastWin, name });
    this.#store(preferenceFormat('player'), name);
  }

  #storeWin(win: Keyed<Winner>): void {
    const { key, ...winner } = win;
    this.#lastWin = win;
    this.#store(winnerFormat(key), winner);
  }

  /** An entry that cannot be read is left out, and stays in the storage. */
  #list<T>(group: string, format: (key: string) => Setting<T | null>): Keyed<T>[] {
    return this.#settings.keysIn(group).flatMap((key) => {
      const value = this.#settings.value(format(key));
      return value ? [{ ...value, key }] : [];
    });
  }

  #store<T>(setting: Setting<T>, value: T): void {
    this.#settings.setAside(setting);
    if (!this.#settings.setValue(setting, value)) this.problemFound.emit({ code: 'notStored' });
  }
}
