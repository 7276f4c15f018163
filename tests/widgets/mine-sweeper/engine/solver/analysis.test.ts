import fc from 'fast-check';
import { expect, test } from 'vitest';
import { probabilities } from '../../../../../widgets/mine-sweeper/engine/index.js';
import { analyse } from '../../../../../widgets/mine-sweeper/engine/solver/analysis.js';
import { finish } from '../../../../../widgets/mine-sweeper/engine/solver/job.js';
import { check, fixture, lattice, layoutsOf, positions } from '../support.js';

function expectChances(actual, expected, tolerance) {
  const differs = (chance, cell) =>
    [null, 0, 1].includes(actual[cell])
      ? chance !== actual[cell]
      : !(Math.abs(chance - actual[cell]) < tolerance);
  expect(expected.filter(differs)).toEqual([]);
}

test('all 60 reference positions match to 6 decimals', () => {
  const cases = fixture('probabilities');
  expect(cases).toHaveLength(60);
  for (const { rows, mines, p } of cases)
    expectChances(probabilities(rows, mines).flat(), p.flat(), 5.1e-7);
});

test('it agrees with brute force, also on which positions are impossible', () => {
  check(
    fc.property(
      positions(4, 5),
      fc.constantFrom(0, 0, 1, -1, 3),
      fc.nat(60),
      (made, extra, spoilt) => {
        const mines = Math.min(Math.max(made.mines + extra, 0), made.position.join('').length);
        const position = made.position.map((line, row) =>
          line.replace(/\d/g, (number, col) =>
            row * 5 + col === spoilt ? (+number + 1) % 9 : number,
          ),
        );
        const layouts = layoutsOf(position, mines);
        if (layouts.length === 0) {
          expect(() => probabilities(position, mines)).toThrow('impossible');
          return;
        }
        const expected = [...position.join('')].map((shown, cell) =>
          shown === '.'
            ? layouts.filter((layout) => layout[cell] === '*').length / layouts.length
            : null,
        );
        expectChances(probabilities(position, mines).flat(), expected, 1e-12);
      },
    ),
    500,
  );
});

test('flags and question marks are not trusted', () => {
  expect(probabilities(['1F', '?.'], 1)).toEqual(probabilities(['1.', '..'], 1));
});

test('the mines that a loss shows are certain', () => {
  expect(probabilities(['X1!.*'], 2)).toEqual([[1, null, 0, 0, 1]]);
});

test('a million cells do not overflow', () => {
  const position = Array(1000).fill('.'.repeat(1000)).with(0, '1'.padEnd(1000, '.'));
  const chances = probabilities(position, 200_000);
  expect(chances[1][1]).toBeCloseTo(1 / 3, 9);
  expect(chances[500][500]).toBeCloseTo(199_999 / 999_996, 9);
});

test('one region with more layouts than a float holds does not overflow', () => {
  // Each 4 shares a column with the next. The chances of all cells must add up to the mines.
  const strip = ['.'.repeat(999), '.4'.repeat(499) + '.', '.'.repeat(999)];
  const { chances, odds } = finish(analyse(strip, 1250));
  expect(odds.logLayouts).toBeGreaterThan(Math.log(Number.MAX_VALUE));
  expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1250, 6);
});

test('a position that is too hard throws, and passes off no estimate', () => {
  expect(() => probabilities(lattice(61), 1100)).toThrow('too hard');
});

test('past the budget, what is certain stays and the rest is unknown', () => {
  const { rows, mines } = fixture('probabilities').find(
    (known) => known.rows.length === 16 && known.kind === 'logic',
  );
  const exact = finish(analyse(rows, mines)).chances;
  // The same position, below a part that is too hard.
  const hard = lattice(15).map((line) => line.padEnd(rows[0].length, '.'));
  const position = [...hard, '!'.repeat(rows[0].length), ...rows];
  const { chances, odds } = finish(analyse(position, mines + 80, undefined, 100_000));
  expect(odds).toBeUndefined();
  expect(exact).toContain(1);
  expect(chances.slice(-exact.length)).toEqual(exact.map((chance) => (chance % 1 ? NaN : chance)));
});

test('a long analysis pauses often, with rising progress', () => {
  const progress = [...analyse(lattice(61), 1100, undefined, 1_000_000)];
  expect(progress.length).toBeGreaterThan(20);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});
