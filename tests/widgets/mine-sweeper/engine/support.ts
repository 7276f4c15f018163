import { readFileSync } from 'node:fs';
import fc from 'fast-check';

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

/** Checks a property on the same cases in every run. */
export const check = (property, numRuns = 300) => fc.assert(property, { seed: 7, numRuns });

/** A size that can be played, at any density up to `density`, with a first cell and a seed. */
export const setups = (maxSide, density = 1) =>
  fc
    .record({
      rows: fc.integer({ min: 1, max: maxSide }),
      cols: fc.integer({ min: 2, max: maxSide }),
    })
    .chain(({ rows, cols }) =>
      fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        mines: fc.nat(Math.floor((rows * cols - 1) * density)),
        first: fc.record({ row: fc.nat(rows - 1), col: fc.nat(cols - 1) }),
        seed: fc.nat(),
      }),
    );

/** Any moves at all. Their cells are to be taken modulo the size of the board. */
export const moveLists = fc.array(
  fc.record({
    kind: fc.constantFrom('reveal', 'chord', 'chord', 'flag', 'flag', 'question', 'unmark'),
    cell: fc.nat(9999),
  }),
  { maxLength: 60, size: 'max' },
);

/** The characters around a place, found without the engine's help. */
export const around = (rows, row, col) =>
  [-1, 0, 1]
    .flatMap((r) => [-1, 0, 1].map((c) => (r || c) && rows[row + r]?.[col + c]))
    .filter(Boolean);

export const minesAround = (board, row, col) =>
  around(board, row, col).filter((c) => c === '*').length;
