/** Far above real files, and low enough that a page stays responsive. docs/forms.md lists them. */
export const LIMITS = {
  bytes: 5_000_000,
  widgets: 5000,
  actions: 5000,
  items: 20_000,
  connections: 5000,
  'levels of nesting': 100,
  rows: 10_000,
  columns: 1000,
  'cells in a span': 200,
};

export function checkLimit(what: keyof typeof LIMITS, count: number): number {
  if (count <= LIMITS[what]) return count;
  throw new RangeError(`The form has more than ${LIMITS[what].toLocaleString('en')} ${what}.`);
}
