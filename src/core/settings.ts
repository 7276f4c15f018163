import { BaseObject } from './base-object.js';
import { decode, encode, type Reading, type Setting } from './setting.js';
import { Signal } from './signal.js';

export interface SettingsProblem {
  readonly kind: 'blocked' | 'full' | 'damaged' | 'newer';
  readonly key: string;
}

/** Why nothing was stored. `overLimit` is the caller's own limit, and `full` is the browser's. */
export type StoreProblem = SettingsProblem['kind'] | 'overLimit';

/**
 * Qt's `QSettings`, on `localStorage`. Each value is stored as `{ version, value }` under
 * `namespace/key`, and is read anew every time, so it is current with other tabs. With the
 * namespace `null`, values live in memory and end with this object.
 *
 * No method throws, and a stored value that cannot be read is never overwritten. Use `setValue()`
 * for a preference, which should apply even if it cannot be stored, and `store()` for the user's
 * work, which must not seem stored when it is not.
 */
export class Settings extends BaseObject {
  static override className = 'Settings';

  /** Emitted once for each key and kind of problem, except for those that `store()` returns. */
  readonly problemFound = new Signal<SettingsProblem>(this);
  readonly #prefix: string;
  readonly #memory: Map<string, string> | undefined;
  readonly #unsaved = new Map<string, unknown>();
  readonly #reported = new Set<string>();

  constructor(namespace: string | null, parent: BaseObject | null = null) {
    super(parent);
    // Escaped, so that the namespace "a/b" cannot reach into the namespace "a".
    this.#prefix = `${encodeURIComponent(namespace ?? '')}/`;
    if (namespace === null) this.#memory = new Map();
  }

  value<T>(setting: Setting<T>): T {
    if (this.#unsaved.has(setting.key)) return this.#unsaved.get(setting.key) as T;
    const reading = this.#read(setting);
    if ('value' in reading) return reading.value;
    this.#report(reading.problem, setting.key);
    return setting.fallback;
  }

  /**
   * Returns whether the value reached the storage. One that did not is kept in memory, and
   * `problemFound` says why.
   */
  setValue<T>(setting: Setting<T>, value: T): boolean {
    const { key } = setting;
    const text = encode(setting, value);
    const problem = this.#obstacle(setting, text) ?? this.#write(key, text);
    if (problem) this.#unsaved.set(key, value);
    else this.#unsaved.delete(key);
    return this.#report(problem, key);
  }

  /** Like `value()`, and sets a damaged value aside, so that it is reported this once only. */
  load<T>(setting: Setting<T>): T {
    const value = this.value(setting);
    if (value === setting.fallback) this.setAside(setting);
    return value;
  }

  /**
   * Stores a value, and returns `null` or why it could not. A damaged value under the key is set
   * aside first. After a failure the key reads as it did before.
   */
  store<T>(setting: Setting<T>, value: T, limit = Infinity): StoreProblem | null {
    return this.storeAll([[setting, value]], limit);
  }

  /**
   * Like `store()`, for all of the values or none. It writes nothing if the namespace would grow
   * past `limit` characters, which leaves room for others who share the origin's storage.
   */
  storeAll<T>(
    entries: readonly (readonly [Setting<T>, T])[],
    limit = Infinity,
  ): StoreProblem | null {
    const texts = new Map<string, string>();
    for (const [setting, value] of entries) {
      const text = encode(setting, value);
      const problem = this.#shelveDamaged(setting) ?? this.#obstacle(setting, text);
      if (problem) return problem;
      texts.set(setting.key, text);
    }
    return this.#outgrows(limit, texts) ? 'overLimit' : this.#writeAll(texts);
  }

  /** Forgets a value, unless it is one that cannot be read. */
  remove(setting: Setting<unknown>): void {
    const { key } = setting;
    this.#unsaved.delete(key);
    if ('value' in this.#read(setting)) this.#report(this.#write(key, null), key);
  }

  /** Moves a damaged value to `damaged/key`, which frees its key. Returns whether it did. */
  setAside(setting: Setting<unknown>): boolean {
    return this.#isDamaged(setting) && this.#report(this.#shelveDamaged(setting), setting.key);
  }

  /**
   * The keys that begin with `group/`, sorted. Give each entry of a growing list its own key, and
   * two tabs can never overwrite each other's entries.
   */
  keysIn(group: string): string[] {
    const keys = new Set(this.#unsaved.keys());
    try {
      for (const key of this.#storedKeys()) keys.add(key);
    } catch {
      this.#report('blocked', group);
    }
    return [...keys].filter((key) => key.startsWith(`${group}/`)).sort();
  }

  #read<T>(setting: Setting<T>): Reading<T> {
    try {
      const text = this.#storedText(setting.key);
      return text === null ? { value: setting.fallback } : decode(setting, text);
    } catch {
      return { problem: 'blocked' };
    }
  }

  /** What keeps `text` from being stored: it, or the value it would replace, cannot be read. */
  #obstacle(setting: Setting<unknown>, text: string): Problem {
    const readings = [decode(setting, text), this.#read(setting)];
    return readings.find((reading) => 'problem' in reading)?.problem ?? null;
  }

  #isDamaged(setting: Setting<unknown>): boolean {
    const reading = this.#read(setting);
    return 'problem' in reading && reading.problem === 'damaged';
  }

  #shelveDamaged(setting: Setting<unknown>): Problem {
    if (!this.#isDamaged(setting)) return null;
    let shelf = `damaged/${setting.key}`;
    while (this.#storedText(shelf) !== null) shelf += '~';
    return this.#write(shelf, this.#storedText(setting.key)) ?? this.#write(setting.key, null);
  }

  /** A change that takes no more room is allowed even in a namespace that is past the limit. */
  #outgrows(limit: number, texts: ReadonlyMap<string, string>): boolean {
    if (limit === Infinity || texts.size === 0) return false;
    const room = (key: string, text = this.#storedText(key)): number =>
      text === null ? 0 : this.#prefix.length + key.length + text.length;
    const growth = [...texts].reduce((sum, [key, text]) => sum + room(key, text) - room(key), 0);
    return growth > 0 && this.#storedKeys().reduce((sum, key) => sum + room(key), growth) > limit;
  }

  #writeAll(texts: ReadonlyMap<string, string>): Problem {
    const replaced: [string, string | null][] = [];
    for (const [key, text] of texts) {
      replaced.push([key, this.#storedText(key)]);
      const problem = this.#write(key, text);
      if (!problem) continue;
      for (const [written, before] of replaced.reverse()) this.#write(written, before);
      return problem;
    }
    for (const key of texts.keys()) this.#unsaved.delete(key);
    return null;
  }

  /** Returns whether all is well. */
  #report(kind: Problem, key: string): boolean {
    if (kind && !this.#reported.has(`${kind} ${key}`)) {
      this.#reported.add(`${kind} ${key}`);
      this.problemFound.emit({ kind, key });
    }
    return !kind;
  }

  // The storage itself. Reading throws where the browser blocks it.

  #storedKeys(): string[] {
    if (this.#memory) return [...this.#memory.keys()];
    const names = Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix));
    return names.map((name) => name.slice(this.#prefix.length));
  }

  #storedText(key: string): string | null {
    if (this.#memory) return this.#memory.get(key) ?? null;
    return localStorage.getItem(this.#prefix + key);
  }

  /** `null` removes the key. */
  #write(key: string, text: string | null): Problem {
    try {
      if (this.#memory && text === null) this.#memory.delete(key);
      else if (text === null) localStorage.removeItem(this.#prefix + key);
      else if (this.#memory) this.#memory.set(key, text);
      else localStorage.setItem(this.#prefix + key, text);
      return null;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }
}

type Problem = SettingsProblem['kind'] | null;
