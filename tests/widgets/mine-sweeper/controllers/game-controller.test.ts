import { SignalSpy } from 'slotkit/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { GameController } from '../../../../widgets/mine-sweeper/controllers/game-controller.js';
import { readPuzzle } from '../../../../widgets/mine-sweeper/engine/puzzle.js';

const BOARD = '*..../..*../...../*....';

function playing(text = BOARD) {
  const game = new GameController();
  game.play(readPuzzle(text));
  return game;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a game reports its start, its status and its end once each', () => {
  const game = playing();
  const spies = [game.started, game.statusChanged, game.ended].map((one) => new SignalSpy(one));
  game.reveal({ row: 3, col: 4 });
  vi.advanceTimersByTime(1500);
  game.reveal({ row: 0, col: 0 });
  expect(spies.map(({ values }) => values)).toEqual([
    [undefined],
    ['playing', 'lost'],
    [{ won: false, ms: 1500 }],
  ]);
});

test('the clock runs only when every hold is released', () => {
  const game = playing();
  game.reveal({ row: 3, col: 4 });
  game.clock.hold();
  game.clock.hold();
  const times = [1, 2].map(() => {
    game.clock.release();
    vi.advanceTimersByTime(1000);
    return game.elapsedMs;
  });
  expect(times).toEqual([0, 1000]);
});

test("a board's start is open and cannot be undone, and the clock waits for the player", () => {
  const game = playing(`${BOARD}@3,4`);
  const starts = new SignalSpy(game.started);
  game.undo();
  vi.advanceTimersByTime(1000);
  expect([game.position[3], game.elapsedMs, starts.values.length]).toEqual(['.1000', 0, 0]);
  game.cycleMark({ row: 0, col: 0 });
  vi.advanceTimersByTime(1000);
  expect([game.elapsedMs, starts.values.length]).toEqual([1000, 1]);
  game.newGame();
  expect(game.position[3]).toBe('.1000');
});

test('a board counts as free of guesses until an ordinary one is laid in its place', () => {
  const game = new GameController();
  game.newGame();
  const signs = new SignalSpy(game.noGuess.updated);
  game.noGuess.setOn(true);
  game.reveal({ row: 4, col: 4 });
  expect([game.status, signs.values]).toEqual(['ready', [true]]);
  game.noGuess.release();
  expect([game.position[4][4], signs.values]).toEqual(['0', [true, false]]);
});
