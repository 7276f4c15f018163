import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextMoves } from '../../../../../widgets/mine-sweeper/engine/index.js';
import { check, fixture, lattice, layoutsOf, minesAround, positions } from '../support.js';

test('it gives exactly the safe cells of the reference positions, or else one possible guess', () => {
  for (const { rows, mines, p } of fixture('probabilities')) {
    const safe = p.flatMap((line, row) =>
      line.flatMap((chance, col) => (chance === 0 ? [{ row, col }] : [])),
    );
    const moves = nextMoves(rows, mines);
    if (safe.length > 0) expect(moves).toEqual(safe);
    else expect(moves.map(({ row, col }) => p[row][col] > 0 && p[row][col] < 1)).toEqual([true]);
  }
});

test('an untouched board is begun in a corner', () => {
  expect(nextMoves(Array(16).fill('.'.repeat(30)), 99)).toEqual([{ row: 0, col: 0 }]);
});

test('there is no move when only mines are left', () => {
  expect([nextMoves(['1.'], 1), nextMoves(['1...'], 3), nextMoves(['00'], 0)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a position that is too hard still gets a guess', () => {
  const position = lattice(61);
  expect(nextMoves(position, 1100).map(({ row, col }) => position[row][col])).toEqual(['.']);
});

test('in an endgame its guess wins as often as any could', () => {
  check(
    fc.property(positions(3, 3), ({ position, mines }) => {
      const cols = position[0].length;
      const shows = (layout, cell) =>
        minesAround(
          layout.match(new RegExp(`.{${cols}}`, 'g')),
          Math.floor(cell / cols),
          cell % cols,
        );
      const winsAfter = (layouts, closed, cell) => {
        const safe = layouts.filter((layout) => layout[cell] !== '*');
        const rest = closed.filter((other) => other !== cell);
        return [...new Set(safe.map((layout) => shows(layout, cell)))]
          .map((number) =>
            wins(
              safe.filter((layout) => shows(layout, cell) === number),
              rest,
            ),
          )
          .reduce((sum, count) => sum + count, 0);
      };
      const wins = (layouts, closed) =>
        layouts.length < 2
          ? 1
          : Math.max(...closed.map((cell) => winsAfter(layouts, closed, cell)));

      const layouts = layoutsOf(position, mines);
      const closed = [...position.join('')].flatMap((shown, cell) => (shown === '.' ? [cell] : []));
      fc.pre(layouts.length > 1 && closed.length < 8);
      const [{ row, col }] = nextMoves(position, mines);
      expect(winsAfter(layouts, closed, row * cols + col)).toBe(wins(layouts, closed));
    }),
    100,
  );
});
