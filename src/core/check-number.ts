/** Returns an argument as a number, or throws with the name of the method that it was given to. */
export function checkNumber(value: unknown, method: string): number {
  const number = Number(value);
  if (Number.isNaN(number))
    throw new TypeError(`${method}() takes a number, not "${String(value)}".`);
  return number;
}
