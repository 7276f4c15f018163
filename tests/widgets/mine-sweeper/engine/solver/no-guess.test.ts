import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createGame,
  isOver,
  positionOf,
  reveal,
} from '../../../../../widgets/mine-sweeper/engine/game.js';
import { cellAt } from '../../../../../widgets/mine-sweeper/engine/grid.js';
import { generateBoard } from '../../../../../widgets/mine-sweeper/engine/index.js';
import { fieldFromRows } from '../../../../../widgets/mine-sweeper/engine/minefield.js';
import { analyse, safeCells } from '../../../../../widgets/mine-sweeper/engine/solver/analysis.js';
import { finish } from '../../../../../widgets/mine-sweeper/engine/solver/job.js';
import { noGuessField } from '../../../../../widgets/mine-sweeper/engine/solver/no-guess.js';
import { check, setups } from '../support.js';

const first = { row: 3, col: 5 };
const make = (rows, cols, mines, seed = 1) =>
  generateBoard({ rows, cols, mines, first, seed, noGuess: true });

/** Opens only cells that the position shows to be safe. */
function playByLogic(board, start) {
  const game = createGame(fieldFromRows(board));
  let safe = [cellAt(game, start)];
  while (safe.length > 0 && !isOver(game)) {
    for (const cell of safe) reveal(game, cell);
    safe = safeCells(finish(analyse(positionOf(game), game.mines)));
  }
  return [game.status, game.mines];
}

test.each([
  [9, 9, 35, 30],
  [16, 30, 99, 30],
  [16, 30, 170, 30],
  [16, 30, 216, 2],
  [100, 100, 2000, 2],
])('logic alone clears %i x %i with %i mines', (rows, cols, mines, boards) => {
  for (let seed = 0; seed < boards; seed++) {
    expect(playByLogic(make(rows, cols, mines, seed), first)).toEqual(['won', mines]);
  }
});

test('any small size gives a board that logic clears, or says that none was found', () => {
  check(
    fc.property(setups(10, 0.4), (setup) => {
      let board;
      try {
        board = generateBoard({ ...setup, noGuess: true });
      } catch (error) {
        expect([error.code, Math.min(setup.rows, setup.cols) < 4]).toEqual([
          'no-guess-budget',
          true,
        ]);
        return;
      }
      expect(playByLogic(board, setup.first)).toEqual(['won', setup.mines]);
    }),
  );
});

test('a seed gives the same board in every release, fresh or repaired', () => {
  const boards = [1, 2, 3].flatMap((seed) => [
    make(16, 30, 99, seed),
    make(16, 30, 190, seed),
    make(60, 60, 1000, seed),
  ]);
  expect(createHash('sha256').update(boards.join()).digest('hex')).toMatchInlineSnapshot(
    `"d26cd7736d034dff38479535f743f30590808cdeae75f998ef17506f3638b710"`,
  );
});

test('too many mines are refused, with the limit', () => {
  expect(() => make(16, 30, 217)).toThrow('at most 216 mines, not 217');
});

test('a board that must be guessed uses up the budget and says so', () => {
  const options = { rows: 2, cols: 2, mines: 1, first: { row: 0, col: 0 }, noGuess: true };
  expect(() => generateBoard(options)).toThrow('within the work budget');
});

test('a large board pauses on the way, with its progress', () => {
  const progress = [...noGuessField({ rows: 200, cols: 200, mines: 8000 }, 0, 1)];
  expect(progress.filter((done) => done > 0 && done < 1).length).toBeGreaterThan(5);
});
