import { BaseObject } from './base-object.js';
import { Signal } from './signal.js';

/** Describes one stored value, which must survive `JSON.stringify`. */
export interface Setting<T> {
  readonly key: string;
  /** Raise it when the value's shape changes, and add a `migrate`. */
  readonly version: number;
  readonly fallback: T;
  /** Whether a stored value has the right shape. One that does not counts as damaged. */
  isValid(value: unknown): boolean;
  /** Brings a value of an older version up to this one. */
  migrate?(value: unknown, fromVersion: number): unknown;
}

export interface SettingsProblem {
  readonly kind: 'blocked' | 'full' | 'damaged' | 'newer';
  readonly key: string;
}

type Reading<T> = { value: T } | { problem: SettingsProblem['kind'] };

/**
 * Qt's `QSettings`, on `localStorage`. Each value is stored as `{ version, value }` under
 * `namespace/key`, and is read anew every time, so it is current with other tabs.
 *
 * No method throws. A value that cannot be stored is kept in memory, and `problemFound` says why.
 * A stored value that cannot be read is never overwritten.
 */
export class Settings extends BaseObject {
  static override className = 'Settings';

  /** Emitted once for each key and kind of problem. */
  readonly problemFound = new Signal<SettingsProblem>(this);
  readonly #prefix: string;
  readonly #unsaved = new Map<string, unknown>();
  readonly #reported = new Set<string>();

  constructor(namespace: string, parent: BaseObject | null = null) {
    super(parent);
    // Escaped, so that the namespace "a/b" cannot reach into the namespace "a".
    this.#prefix = `${encodeURIComponent(namespace)}/`;
  }

  value<T>(setting: Setting<T>): T {
    if (this.#unsaved.has(setting.key)) return this.#unsaved.get(setting.key) as T;
    const reading = this.#read(setting);
    if ('value' in reading) return reading.value;
    this.#report(reading.problem, setting.key);
    return setting.fallback;
  }

  /** Returns whether the value reached the storage. One that could not be read back does not. */
  setValue<T>(setting: Setting<T>, value: T): boolean {
    const { key, version } = setting;
    const text = stringify({ version, value });
    const readBack = parse(text, setting);
    const reading = 'problem' in readBack ? readBack : this.#read(setting);
    this.#unsaved.set(key, value);
    if ('problem' in reading) this.#report(reading.problem, key);
    else if (this.#write(key, text)) this.#unsaved.delete(key);
    return !this.#unsaved.has(key);
  }

  /** Forgets a value, unless it is one that cannot be read. */
  remove(setting: Setting<unknown>): void {
    this.#unsaved.delete(setting.key);
    if ('value' in this.#read(setting)) this.#write(setting.key, null);
  }

  /** Moves a damaged value to `damaged/key`, which frees its key. Returns whether it did. */
  setAside(setting: Setting<unknown>): boolean {
    const reading = this.#read(setting);
    if (!('problem' in reading) || reading.problem !== 'damaged') return false;
    const name = this.#prefix + setting.key;
    let shelf = `damaged/${setting.key}`;
    while (localStorage.getItem(this.#prefix + shelf) !== null) shelf += '~';
    return this.#write(shelf, localStorage.getItem(name)) && this.#write(setting.key, null);
  }

  /**
   * The keys that begin with `group/`, sorted. Give each entry of a growing list its own key, and
   * two tabs can never overwrite each other's entries.
   */
  keysIn(group: string): string[] {
    const keys = new Set(this.#unsaved.keys());
    try {
      for (const name of Object.keys(localStorage)) {
        if (name.startsWith(this.#prefix)) keys.add(name.slice(this.#prefix.length));
      }
    } catch {
      this.#report('blocked', group);
    }
    return [...keys].filter((key) => key.startsWith(`${group}/`)).sort();
  }

  #read<T>(setting: Setting<T>): Reading<T> {
    try {
      const text = localStorage.getItem(this.#prefix + setting.key);
      return text === null ? { value: setting.fallback } : parse(text, setting);
    } catch {
      return { problem: 'blocked' };
    }
  }

  /** `null` removes the key. */
  #write(key: string, text: string | null): boolean {
    try {
      if (text === null) localStorage.removeItem(this.#prefix + key);
      else localStorage.setItem(this.#prefix + key, text);
      return true;
    } catch (error) {
      this.#report((error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked', key);
      return false;
    }
  }

  #report(kind: SettingsProblem['kind'], key: string): void {
    if (this.#reported.has(`${kind} ${key}`)) return;
    this.#reported.add(`${kind} ${key}`);
    this.problemFound.emit({ kind, key });
  }
}

function stringify(stored: object): string {
  try {
    return JSON.stringify(stored);
  } catch {
    return '';
  }
}

function parse<T>(text: string, setting: Setting<T>): Reading<T> {
  try {
    const { version, value } = JSON.parse(text) as { version: unknown; value: unknown };
    if (typeof version !== 'number') return { problem: 'damaged' };
    if (version > setting.version) return { problem: 'newer' };
    const current = version < setting.version ? setting.migrate?.(value, version) : value;
    return setting.isValid(current) ? { value: current as T } : { problem: 'damaged' };
  } catch {
    return { problem: 'damaged' };
  }
}
