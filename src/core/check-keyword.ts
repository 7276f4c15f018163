/** Returns an enum value, or throws with the values that there are. `kind` is such as `sort order`. */
export function checkKeyword<T extends string>(value: T, kind: string, allowed: readonly T[]): T {
  if (allowed.includes(value)) return value;
  throw new TypeError(`"${value}" is no ${kind}. Use ${allowed.join(', ')}.`);
}
