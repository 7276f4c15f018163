export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const round = (value) => Number(value.toPrecision(value >= 1000 ? 6 : 3));

/** Prints one figure, and whether it meets its target if it has one. */
export function report(name, value, unit = '', { atMost, atLeast } = {}) {
  let verdict = '';
  if (atMost !== undefined) verdict = `${value <= atMost ? 'meets' : 'MISSES'} <= ${atMost}`;
  if (atLeast !== undefined) verdict = `${value >= atLeast ? 'meets' : 'MISSES'} >= ${atLeast}`;
  console.log(`${name.padEnd(68)} ${`${round(value)} ${unit}`.padEnd(16)} ${verdict}`.trimEnd());
}
