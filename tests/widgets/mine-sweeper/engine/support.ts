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

/** A position on a random board, with some of its safe cells open. */
export const positions = (maxRows, maxCols) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxRows }), fc.integer({ min: 2, max: maxCols }))
    .chain(([rows, cols]) => {
      const cell = fc.constantFrom('*', '*', '.', '.', '.', 'open', 'open', 'open');
      return fc.array(fc.array(cell, { minLength: cols, maxLength: cols }), {
        minLength: rows,
        maxLength: rows,
      });
    })
    .map((cells) => ({
      mines: cells.flat().filter((cell) => cell === '*').length,
      position: cells.map((line, row) =>
        line.map((cell, col) => (cell === 'open' ? minesAround(cells, row, col) : '.')).join(''),
      ),
    }));

/** Every layout that fits a position, as a string of `.` and `*`, by trying them all. */
export function layoutsOf(position, mines) {
  const cols = position[0].length;
  const cells = position.map((line) => [...line]);
  const closed = [...position.join('')].flatMap((shown, cell) => (/\d/.test(shown) ? [] : [cell]));
  const fits = () =>
    cells.every((line, row) =>
      line.every((c, col) => !/\d/.test(c) || +c === minesAround(cells, row, col)),
    );
  const layouts = [];
  const lay = (from, left) => {
    if (left === 0 && fits()) layouts.push(cells.flat().join('').replace(/[^*]/g, '.'));
    for (let at = from; left > 0 && at <= closed.length - left; at++) {
      const [line, col] = [cells[Math.floor(closed[at] / cols)], closed[at] % cols];
      line[col] = '*';
      lay(at + 1, left - 1);
      line[col] = '.';
    }
  };
  lay(0, mines);
  return layouts;
}

/** Numbers on a lattice, all linked: the kind of position that no exact method counts quickly. */
export const lattice = (side) =>
  Array.from({ length: side }, (_, row) =>
    row % 2 ? '.3'.repeat(side >> 1) + '.' : '.'.repeat(side),
  );
