import { tidy } from './tidy.js';

/** Why a cell has no value. The cell shows the code. */
export class CellError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** What a cell shows. An empty cell has the empty text. */
export type Value = number | string | CellError;

/** Arithmetic takes an empty cell for 0, and passes an error on. */
export function toNumber(value: Value): number {
  if (value instanceof CellError) throw value;
  if (typeof value === 'number' || value === '') return Number(value);
  throw new CellError('#VALUE', `"${value}" is no number.`);
}

export function finite(result: number): number {
  if (Number.isFinite(result)) return result;
  throw new CellError('#NUMBER', 'Division by zero, or an overflow.');
}

export const OPERATORS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => tidy(a + b, a, b),
  '-': (a, b) => tidy(a - b, a, b),
  '*': (a, b) => tidy(a * b),
  '/': (a, b) => tidy(a / b),
};

const sum = (all: number[]): number => all.reduce(OPERATORS['+'], 0);

export const FUNCTIONS = new Map<string, (all: number[]) => number>([
  ['SUM', sum],
  ['PRODUCT', (all) => all.reduce(OPERATORS['*'], 1)],
  ['AVERAGE', (all) => tidy(sum(all) / all.length)],
  ['MIN', (all) => (all.length > 0 ? Math.min(...all) : 0)],
  ['MAX', (all) => (all.length > 0 ? Math.max(...all) : 0)],
  ['COUNT', (all) => all.length],
]);
