/**
 * Binary numbers cannot hold 0.1, so 1234.56 - 1234.5 comes out a little
 * under 0.06. This gives the decimal of 15 digits that lies within such an
 * error, if there is one. The error grows with the terms of a sum.
 */
export function tidy(result: number, ...terms: number[]): number {
  const size = Math.max(...[result, ...terms].map(Math.abs));
  const places = 14 - Math.floor(Math.log10(size));
  if (!(places >= 0 && places <= 100)) return result;
  const decimal = Number(result.toFixed(places));
  const isNear = Math.abs(decimal - result) <= 2 * Number.EPSILON * size;
  return isNear ? decimal : result;
}
