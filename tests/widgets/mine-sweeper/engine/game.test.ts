import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  applyMove,
  chord,
  createGame,
  cycleMark,
  layMines,
  minesLeft,
  positionOf,
  reveal,
} from '../../../../widgets/mine-sweeper/engine/game.js';
import { cellAt } from '../../../../widgets/mine-sweeper/engine/grid.js';
import { fieldToRows, readField } from '../../../../widgets/mine-sweeper/engine/minefield.js';
import { around, check, minesAround, moveLists, setups } from './support.js';

/** Plays moves such as "reveal 3, flag 0" on a fixed board. */
function play(board, moves = '') {
  const game = createGame(readField(board));
  for (const [, kind, cell] of moves.matchAll(/(\w+) (\d+)/g))
    applyMove(game, { kind, cell: +cell });
  return game;
}
const seen = (game) => positionOf(game).join('/');

describe('reveal', () => {
  test('the first move never loses, at any density', () => {
    check(
      fc.property(setups(8), fc.constantFrom('safe', 'opening'), (setup, firstClick) => {
        const game = createGame({ ...setup, firstClick });
        reveal(game, cellAt(setup, setup.first));
        expect(game.status).toMatch(/playing|won/);
      }),
    );
  });

  test('a number opens alone', () => {
    expect(seen(play('*../...', 'reveal 1'))).toBe('.1./...');
  });

  test('a flood opens question marks and leaves flags', () => {
    expect(seen(play('*.../....', 'flag 7, question 2, reveal 3'))).toBe('.100/.10F');
  });

  test('a flagged cell does not open, and lays no mines', () => {
    const game = createGame({ rows: 3, cols: 3, mines: 2 });
    cycleMark(game, 4);
    expect([reveal(game, 4).length, game.status, game.field]).toEqual([0, 'ready', null]);
  });

  test('a flag set before the first click outlasts the laying of mines', () => {
    const game = createGame({ rows: 1, cols: 4, mines: 1 });
    cycleMark(game, 2);
    layMines(game, readField('...*'));
    reveal(game, 0);
    expect([seen(game), minesLeft(game)]).toEqual(['00F.', 0]);
  });

  test('a loss shows every mine and wrong flag, and keeps right flags', () => {
    const game = play('****/....', 'flag 1, question 2, flag 4, question 5, reveal 0');
    expect([seen(game), game.status]).toEqual(['XF**/!?..', 'lost']);
  });

  test("a win leaves the player's marks as they are", () => {
    const game = play('***.', 'flag 0, question 1, reveal 3');
    expect([seen(game), game.status, minesLeft(game)]).toEqual(['F?.1', 'won', 2]);
  });

  test('one click floods a million cells', () => {
    const game = createGame({ rows: 1000, cols: 1000, mines: 0 });
    expect([reveal(game, 500_500).length, game.status]).toEqual([1_000_000, 'won']);
  });

  test('a cell that is off the board does nothing', () => {
    const game = play('*..', 'reveal 3, flag 3, chord 3');
    expect([seen(game), game.status, minesLeft(game)]).toEqual(['...', 'ready', 1]);
  });
});

describe('cycleMark', () => {
  const cycle = (questionMarks) => {
    const game = play('*.');
    return [1, 2, 3].map(() => (cycleMark(game, 0, questionMarks), seen(game)[0])).join('');
  };
  test('it goes from closed to flag to question mark', () => expect(cycle(true)).toBe('F?.'));
  test('it can leave question marks out', () => expect(cycle(false)).toBe('F.F'));
  test('too many flags make the count negative', () => {
    expect(minesLeft(play('*..', 'flag 0, flag 1, flag 2'))).toBe(-2);
  });
});

describe('chord', () => {
  test('it opens the unmarked neighbours and leaves question marks', () => {
    expect(seen(play('*../.../..*/*..', 'reveal 1, flag 0, question 3, chord 1'))).toBe(
      'F10/?21/.../...',
    );
  });

  test('it does nothing unless the flags equal the number', () => {
    expect(chord(play('*../...', 'reveal 1'), 1)).toHaveLength(0);
    expect(chord(play('*../...', 'reveal 1, flag 0, flag 2'), 1)).toHaveLength(0);
  });

  test('it loses with a wrong flag', () => {
    expect(seen(play('*../..*', 'reveal 1, flag 2, flag 5, chord 1'))).toBe('X2!/12F');
  });
});

describe('any game', () => {
  const eachMove = (inspect) =>
    check(
      fc.property(setups(9, 0.3), moveLists, (setup, moves) => {
        const game = createGame(setup);
        for (const { kind, cell } of moves) {
          const before = { cells: positionOf(game).join(''), status: game.status };
          const changes = applyMove(game, { kind, cell: cell % game.covers.length });
          inspect({ game, before, changes, cells: [...positionOf(game).join('')] });
        }
      }),
      150,
    );

  test('a move returns exactly the cells whose look changed', () => {
    eachMove(({ before, changes, cells }) => {
      const differing = [...cells.keys()].filter((cell) => cells[cell] !== before.cells[cell]);
      expect([...changes.toSorted()]).toEqual(differing);
    });
  });

  test('the end freezes the board', () => {
    eachMove(({ before, cells }) => {
      if (/won|lost/.test(before.status)) expect(cells.join('')).toBe(before.cells);
    });
  });

  test('it is won exactly when every safe cell is open', () => {
    eachMove(({ game, cells }) => {
      const open = cells.filter((shown) => /\d/.test(shown)).length;
      expect(game.status === 'won').toBe(open === cells.length - game.mines);
    });
  });

  test('numbers count the mines around, and a flood stops only at numbers', () => {
    check(
      fc.property(setups(45, 0.1), (setup) => {
        const game = createGame(setup);
        reveal(game, cellAt(setup, setup.first));
        const [position, board] = [positionOf(game), fieldToRows(game.field)];
        const isRight = (shown, row, col) =>
          +shown === minesAround(board, row, col) &&
          (shown !== '0' || !around(position, row, col).includes('.'));
        expect(
          position.every((line, row) =>
            [...line].every((shown, col) => shown === '.' || isRight(shown, row, col)),
          ),
        ).toBe(true);
      }),
      100,
    );
  });
});

describe('readField', () => {
  test('slashes, line ends and spaces all give the same board', () => {
    for (const text of ['*../..*', '\r\n  *..\r\n\r\n  ..*\r\n', '* . . / . . * /']) {
      expect(fieldToRows(readField(text))).toEqual(['*..', '..*']);
    }
  });

  test.each([
    [' ', 'The board is empty.'],
    ['*../..', 'Row 2 has 2 cells, but row 1 has 3.'],
    ['*./.x', 'Row 2 has the unexpected character "x".'],
    ['.', 'A board needs at least 2 cells.'],
    ['**', 'mines must be a whole number from 0 to 1, not 2.'],
    ['.'.repeat(1001), 'cols must be a whole number from 1 to 1000, not 1001.'],
  ])('a bad board is refused with its cause (%#)', (text, message) => {
    expect(() => readField(text)).toThrow(message);
  });
});
