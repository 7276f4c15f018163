import { BaseObject, Settings, Signal, type Setting } from 'slotkit';
import { freshSeed } from '../../common/engine/random.js';
import type { Problem } from '../problems.js';
import type { ListFormat } from '../stored-formats.js';

/** An entry of a list, with the id that it is stored under. */
export type Entry<T> = T & { readonly id: string };

function settingOf<T>(list: ListFormat<T>, id: string): Setting<T | null> {
  return { ...list, key: `${list.group}/${id}`, fallback: null };
}

/**
 * The game's share of the browser's storage. Each entry of a list has a key of its own and is read
 * anew every time, so two tabs see each other's entries and overwrite none.
 */
export class GameStorage extends BaseObject {
  static override className = 'GameStorage';

  readonly keyChanged = new Signal(this);
  /** Emitted each time that something could not be stored. */
  readonly problemFound = new Signal<Problem>(this);
  #key: string | null = null;
  #settings = new Settings(null, this);

  /** Until there is one, everything lives in memory. */
  get key(): string | null {
    return this.#key;
  }

  setKey(key: string): void {
    if (key === this.#key) return;
    this.#settings.destroy();
    this.#key = key;
    this.#settings = new Settings(key, this);
    this.keyChanged.emit();
  }

  read<T>(setting: Setting<T>): T {
    return this.#settings.value(setting);
  }

  /** Stores a preference. One that the browser refuses lasts for the visit. */
  keep<T>(setting: Setting<T>, value: T, isQuiet = false): void {
    this.#settings.setAside(setting);
    const isStored = this.#settings.setValue(setting, value);
    if (!isStored && !isQuiet) this.problemFound.emit({ code: 'notStored' });
  }

  /** An entry that cannot be read is left out, and stays in the storage. */
  entries<T>(list: ListFormat<T>): Entry<T>[] {
    return this.#settings.keysIn(list.group).flatMap((key) => {
      const id = key.slice(list.group.length + 1);
      const value = this.get(list, id);
      return value ? [{ ...value, id }] : [];
    });
  }

  get<T>(list: ListFormat<T>, id: string): T | null {
    return this.read(settingOf(list, id));
  }

  /** Returns whether the entry was stored. If it was not, the list is as before. */
  put<T>(list: ListFormat<T>, id: string, value: T, isQuiet = false): boolean {
    const reason = this.#settings.store(settingOf(list, id), value, list.limit);
    const code = reason === 'overLimit' ? reason : list.failure;
    if (reason && !isQuiet) this.problemFound.emit({ code });
    return !reason;
  }

  /** Stores an entry under an id that no other tab can choose, and returns that or `null`. */
  add<T>(list: ListFormat<T>, value: T): string | null {
    const id = `${Date.now()}-${freshSeed()}`;
    return this.put(list, id, value) ? id : null;
  }

  remove(list: ListFormat<unknown>, id: string): void {
    this.#settings.remove(settingOf(list, id));
  }
}
