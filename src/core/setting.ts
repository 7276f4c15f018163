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

export type Reading<T> = { value: T } | { problem: 'blocked' | 'damaged' | 'newer' };

/** The stored form of a value. It is empty, and so unreadable, if JSON cannot hold the value. */
export function encode({ version }: Setting<unknown>, value: unknown): string {
  try {
    return JSON.stringify({ version, value });
  } catch {
    return '';
  }
}

export function decode<T>(setting: Setting<T>, text: string): Reading<T> {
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
