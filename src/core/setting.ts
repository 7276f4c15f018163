/** Describes one stored value, which must come back from JSON as it went in. */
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

/** A replacer for `JSON.stringify`, which by itself turns a `Set` into `{}` and `NaN` into `null`. */
function refuseLoss(this: Record<string, unknown>, key: string): unknown {
  const value = this[key];
  const isKept =
    typeof value === 'object'
      ? !value || [Object.prototype, Array.prototype, null].includes(Reflect.getPrototypeOf(value))
      : ['string', 'boolean'].includes(typeof value) ||
        Number.isFinite(value) ||
        (value === undefined && !Array.isArray(this));
  if (!isKept) throw new TypeError();
  return value;
}

/** The stored form of a value. It is empty, and so unreadable, if JSON cannot hold the value. */
export function encode({ version }: Setting<unknown>, value: unknown): string {
  try {
    return JSON.stringify({ version, value }, refuseLoss);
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
