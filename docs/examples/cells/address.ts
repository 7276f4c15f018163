export const COLUMNS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const ROW_COUNT = 100;

export interface Place {
  readonly row: number;
  readonly column: number;
}

/** A cell's name, from `A0` to `Z99`. */
export function nameOf({ row, column }: Place): string {
  return `${COLUMNS[column]}${row}`;
}

export function isName(text: string): boolean {
  return /^[A-Z][1-9]?\d$/.test(text);
}

export function placeOf(name: string): Place {
  return { row: Number(name.slice(1)), column: COLUMNS.indexOf(name[0]) };
}

/** The names in the rectangle that has these two corners. */
export function namesBetween(first: string, last: string): string[] {
  const [a, b] = [placeOf(first), placeOf(last)];
  return span(a.row, b.row).flatMap((row) =>
    span(a.column, b.column).map((column) => nameOf({ row, column })),
  );
}

function span(a: number, b: number): number[] {
  const length = Math.abs(a - b) + 1;
  return Array.from({ length }, (_, i) => Math.min(a, b) + i);
}
