import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hintFor } from '../../../../../widgets/mine-sweeper/engine/solver/hint.js';
import { finish } from '../../../../../widgets/mine-sweeper/engine/solver/job.js';
import { verdictFor } from '../../../../../widgets/mine-sweeper/engine/solver/verdict.js';
import { check, fixture, lattice, layoutsOf, positions } from '../support.js';

const hint = (position, mines) => finish(hintFor(position.split('/'), mines));
const verdict = (position, mines, cell) => finish(verdictFor(position.split('/'), mines, cell));

describe('hintFor', () => {
  test('one number proves a cell, with the number that proves its mine', () => {
    expect(hint('1.1...', 2)).toEqual({
      kind: 'safe',
      cell: 3,
      reason: { kind: 'single', number: 1 },
      numbers: [2, 0],
      mines: [1],
    });
  });

  test('a mine that is rightly flagged needs no proof', () => {
    expect(hint('1F1...', 2)).toMatchObject({ cell: 3, numbers: [2], mines: [1] });
  });

  test('two numbers prove a cell', () => {
    expect(hint('11../....', 2)).toMatchObject({
      reason: { kind: 'pair', number: 1, partner: 1 },
      numbers: [1, 0],
    });
  });

  test('one number comes before two', () => {
    expect(hint('11.....0/........', 2).reason).toEqual({ kind: 'single', number: 0 });
  });

  test('the mine total proves a cell', () => {
    expect(hint('.1..', 1)).toMatchObject({
      cell: 3,
      reason: { kind: 'total', mines: 1 },
      numbers: [1],
    });
  });

  test('a wrong flag comes first', () => {
    expect(hint('11F....0/........', 2)).toMatchObject({ kind: 'wrong-flag', cell: 2 });
  });

  test('with nothing safe it offers a guess and its odds, whatever is flagged', () => {
    expect(hint('F1.', 1)).toEqual({ kind: 'guess', cell: 0, chance: 0.5 });
  });

  test('past the budget it gives no odds', () => {
    expect(hint(lattice(61).join('/'), 1100)).toMatchObject({ kind: 'guess', chance: null });
  });

  test('there is none when only mines are left', () => {
    expect(hint('1.', 1)).toBeNull();
  });

  test('the reference positions that need the total are explained by it', () => {
    const cases = fixture('probabilities').filter(({ kind }) => kind === 'count');
    expect(
      new Set(cases.map(({ rows, mines }) => hint(rows.join('/'), mines).reason.kind)),
    ).toEqual(new Set(['total']));
  });

  test('the numbers that a hint names prove it without the others', () => {
    const kinds = new Set();
    check(
      fc.property(positions(4, 4), ({ position, mines }) => {
        const { cell, reason, numbers } = hint(position.join('/'), mines) ?? {};
        if (!reason) return;
        kinds.add(reason.kind);
        if (reason.kind === 'total') {
          expect(layoutsOf(position, mines).filter((layout) => layout[cell] === '*')).toEqual([]);
        } else {
          expect(canHoldMine(position, numbers, cell)).toBe(false);
        }
      }),
      1500,
    );
    expect([...kinds].sort()).toEqual(['group', 'pair', 'single', 'total']);
  });
});

/** Whether any layout, of any total, fits these numbers with a mine in `cell`. */
function canHoldMine(position, numbers, cell) {
  const [shown, cols] = [position.join(''), position[0].length];
  const touches = (a, b) =>
    Math.abs((a % cols) - (b % cols)) < 2 &&
    Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) < 2;
  const closed = [...shown].flatMap((c, other) => (c === '.' && other !== cell ? [other] : []));
  for (let bits = 0; bits < 2 ** closed.length; bits++) {
    const mines = [cell, ...closed.filter((_, index) => (bits >> index) & 1)];
    if (numbers.every((n) => mines.filter((mine) => touches(mine, n)).length === +shown[n]))
      return true;
  }
  return false;
}

describe('verdictFor', () => {
  test('a guess with nothing safe was forced', () => {
    expect(verdict('.1.', 1, 2)).toEqual({ kind: 'forced', chance: 0.5, lowestChance: 0.5 });
  });

  test('otherwise it shows a safe cell that was there', () => {
    expect(verdict('.1..', 1, 2)).toMatchObject({
      kind: 'avoidable',
      chance: 0.5,
      hint: { cell: 3 },
    });
  });

  test('past the budget it does not claim to know', () => {
    expect(verdict(lattice(61).join('/'), 1100, 0)).toEqual({ kind: 'unknown', chance: null });
  });
});
