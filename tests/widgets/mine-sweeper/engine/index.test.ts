import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createGame, reveal } from '../../../../widgets/mine-sweeper/engine/game.js';
import * as engine from '../../../../widgets/mine-sweeper/engine/index.js';
import { fieldToRows } from '../../../../widgets/mine-sweeper/engine/minefield.js';
import { around, check, fixture, minesAround, setups } from './support.js';

const { generateBoard, threeBV, probabilities, nextMoves, parseBoard, parseReplay } = engine;
const easy = { rows: 9, cols: 9, mines: 10, first: { row: 4, col: 4 }, seed: 'pinned' };

test("the entry exports the contract's functions and no more", () => {
  expect(Object.keys(engine).sort().join(' ')).toBe(
    'generateBoard nextMoves parseBoard parseReplay probabilities threeBV',
  );
});

describe('generateBoard', () => {
  test('a seed gives the same board in every release', () => {
    const small = { rows: 3, cols: 5, first: { row: 0, col: 1 }, seed: 7, firstClick: 'safe' };
    expect(generateBoard(easy).join('/')).toMatchInlineSnapshot(
      `"*......*./..*..*.*./*..*...../........*/.......*./........./.*......./........./........."`,
    );
    expect(generateBoard({ ...small, mines: 11 }).join('/')).toMatchInlineSnapshot(
      `"*.***/.*.**/**.**"`,
    );
  });

  test('a game with the same seed and first click gets the same board', () => {
    const game = createGame(easy);
    reveal(game, 40);
    expect(fieldToRows(game.field)).toEqual(generateBoard(easy));
  });

  test('it lays every mine, and an opening wherever one fits', () => {
    check(
      fc.property(setups(7), (setup) => {
        const {
          rows,
          cols,
          mines,
          first: { row, col },
        } = setup;
        const board = generateBoard(setup);
        expect([board.join('').split('*').length - 1, board[row][col]]).toEqual([mines, '.']);
        if (mines < rows * cols - around(board, row, col).length) {
          expect(minesAround(board, row, col)).toBe(0);
        }
      }),
    );
  });

  test.each([2, 3])('all ten layouts of %i mines in five cells are equally likely', (mines) => {
    const counts = new Map();
    for (let seed = 0; seed < 10_000; seed++) {
      const first = { row: 0, col: 1 };
      const board = generateBoard({
        rows: 2,
        cols: 3,
        mines,
        first,
        seed,
        firstClick: 'safe',
      }).join();
      counts.set(board, (counts.get(board) ?? 0) + 1);
    }
    expect([...counts.values()].filter((count) => Math.abs(count - 1000) < 110)).toHaveLength(10);
  });
});

describe('threeBV', () => {
  test('it matches the reference boards', () => {
    const boards = fixture('threebv');
    expect(boards.map(({ rows }) => threeBV(rows))).toEqual(boards.map((board) => board.threeBV));
  });

  test('it counts boards too small or too full to play', () => {
    expect([['.'], ['**'], ['*.']].map(threeBV)).toEqual([1, 0, 1]);
  });
});

test.each([
  [() => generateBoard(), 'options must be an object'],
  [() => generateBoard({ ...easy, rows: 1001 }), 'rows must be a whole number from 1 to 1000'],
  [() => generateBoard({ ...easy, cols: '9' }), 'not "9"'],
  [() => generateBoard({ ...easy, mines: 81 }), 'mines must be a whole number from 0 to 80'],
  [() => generateBoard({ ...easy, first: null }), 'first must be an object'],
  [() => generateBoard({ ...easy, first: { row: 9, col: 0 } }), 'row must be'],
  [() => generateBoard({ ...easy, seed: {} }), 'seed must be'],
  [() => generateBoard({ ...easy, firstClick: 'lucky' }), 'firstClick must be'],
  [() => generateBoard({ ...easy, noGuess: 'no' }), 'noGuess must be'],
  [() => threeBV('..*'), 'board must be an array of strings'],
  [() => threeBV([]), 'empty'],
  [() => probabilities(['1.', '.'], 1), 'Row 2 has 1 cells'],
  [() => probabilities(['9.'], 1), 'unexpected character "9"'],
  [() => nextMoves(['1.']), 'mines must be a whole number'],
  [() => nextMoves([[1]], 1), 'position must be an array of strings'],
  [() => parseBoard(null), 'a string or a Uint8Array'],
  [() => parseReplay('*.'), 'not a RAWVF replay'],
])('bad input throws an error that names the cause (%#)', (call, cause) => {
  expect(call).toThrow(cause);
});
