import { generateBoard, probabilities } from 'slotkit/mine-sweeper/engine';
import { expect, test } from 'vitest';
import { axeViolations, keyboard, mouse } from '../../../support/input.js';
import { BOARD, cell, find, findAll, mount, mountOpened, OPENED, record } from '../game.js';
import { choose, click, marked, notes, replace, result, win } from './support.js';

/** Opening the bottom row leaves two cells that nothing can tell apart. */
async function mountCoinToss() {
  const game = await mount('board="*./../.."');
  game.reveal(2, 0);
  return game;
}

test('undo takes back one move at once, even a losing one, and skips wasted clicks', async () => {
  const game = await mountOpened();
  game.cycleMark(1, 2);
  game.reveal(3, 4);
  game.reveal(0, 0);
  game.undo();
  expect([game.status, game.position[1], game.minesLeft]).toEqual(['playing', '..F10', 2]);
  game.focus();
  await keyboard.press('Control+z');
  expect(game.position).toEqual(OPENED);
  expect(cell(game, 1, 2).dataset.state).toBe('closed');
  await expect.poll(() => notes(game)).toMatch(/Move undone/);
});

test('after undoing the first move, the next one still cannot lose', async () => {
  const game = await mount('rows="5" cols="5" mines="23"');
  for (let col = 0; col < 5; col++) {
    game.reveal(0, col);
    expect(game.status).toBe('playing');
    game.undo();
    expect([game.status, game.elapsedMs]).toEqual(['ready', 0]);
  }
});

test('a hint marks a safe cell and its proof, and Enter then opens it', async () => {
  const game = await mountOpened();
  await click(game, 'Hint');
  await expect.poll(() => notes(game)).toMatch(/^Row \d, column \d is safe: /);
  const { row, col, proof, text } = await game.hint();
  expect(notes(game)).toBe(text);
  expect(marked(game, 'safe')).toEqual([`${row},${col}`]);
  expect([...marked(game, 'subject'), ...marked(game, 'proof')].sort()).toEqual(
    proof.map((one) => `${one.row},${one.col}`).sort(),
  );
  game.lang = 'ru';
  await expect.poll(() => notes(game)).toMatch(/мины нет/);
  await keyboard.press('Enter');
  expect(game.position[row][col]).toMatch(/\d/);
  expect([notes(game), findAll(game, '[data-hint]')]).toEqual(['', []]);
});

test('a hint points out a wrong flag, and takes no focus from the page', async () => {
  const game = await mountOpened();
  game.cycleMark(0, 2);
  expect(await game.hint()).toMatchObject({ kind: 'wrong-flag', row: 0, col: 2 });
  expect(game.matches(':focus-within')).toBe(false);
});

test('when nothing is safe, a hint gives the best guess with its odds', async () => {
  const hint = await (await mountCoinToss()).hint();
  expect(hint).toMatchObject({ kind: 'guess', row: 0, chance: 0.5 });
  expect(hint.text).toMatch(/Nothing is certainly safe.*50%/);
});

test('a hint that a move overtakes is null, and its worker is ended', async () => {
  const game = await mountOpened();
  const { terminate } = Worker.prototype;
  const ended = replace(Worker.prototype, 'terminate', terminate);
  replace(Worker.prototype, 'postMessage', () => {});
  const hint = game.hint();
  await expect.poll(() => notes(game)).toMatch(/Thinking/);
  game.newGame();
  expect([await hint, ended.mock.calls.length, notes(game)]).toEqual([null, 1, '']);
});

test('the overlay shows every exact chance, and follows a large board as it scrolls', async () => {
  const game = await mount('rows="80" cols="80" mines="1200" seed="a"');
  game.reveal(60, 60);
  await choose(game, 'Show probabilities');
  await expect.poll(() => cell(game, 0, 0).dataset.chance).toBe('19');
  await game.hint();
  await expect.poll(() => marked(game, 'safe').length).toBe(1);
  await expect.poll(() => cell(game, 60, 60)?.dataset.state).toBe('empty');
  const chances = probabilities(game.position, 1200);
  const shown = findAll(game, '[role=gridcell]').map(({ dataset }) => dataset);
  expect(shown.some(({ state }) => state === 'number')).toBe(true);
  for (const { row, col, chance } of shown) {
    const exact = chances[row][col];
    if (exact === null) expect(chance).toBeUndefined();
    else expect(Math.abs(chance.replace(/[<>]/, '') - exact * 100)).toBeLessThanOrEqual(1);
  }
  await choose(game, 'Show probabilities');
  expect(findAll(game, '[data-chance]')).toEqual([]);
});

test('a loss shows a safe cell that was there, and the 3BV cleared', async () => {
  const game = await mountOpened();
  game.reveal(0, 0);
  await expect.poll(() => result(game)).toMatch(/3BV 1\/6 .*There was a safe cell/);
  expect(marked(game, 'safe')).toHaveLength(1);
  await click(game, 'Undo');
  expect([game.position, result(game)]).toEqual([OPENED, undefined]);
  expect(game.matches(':focus-within')).toBe(true);
});

test('a loss says when the guess was forced', async () => {
  const game = await mountCoinToss();
  game.reveal(0, 0);
  await expect.poll(() => result(game)).toMatch(/guess was forced. Your risk was 50%/);
});

test('a win shows the time, 3BV, 3BV per second and efficiency', async () => {
  const game = await mount();
  win(game, BOARD);
  await expect.poll(() => result(game)).toMatch(/Time \S+ 3BV 6 3BV\/s \S+ Efficiency \d+% Assis/);
});

test("no-guess lays the engine's board for the seed and the first click", async () => {
  const game = await mount('difficulty="hard" no-guess seed="tea"');
  await mouse.click(cell(game, 3, 4));
  await expect.poll(() => game.status).toBe('playing');
  const size = { rows: 16, cols: 30, mines: 99 };
  win(
    game,
    generateBoard({ ...size, first: { row: 3, col: 4 }, seed: 'tea', noGuess: true }).join('/'),
  );
  expect(game.status).toBe('won');
});

test('a slow no-guess board shows progress, and a new game cancels it', async () => {
  const game = await mount();
  game.board = null;
  await choose(game, 'No-guess boards');
  replace(Worker.prototype, 'postMessage', () => {});
  game.reveal(4, 4);
  await expect.poll(() => notes(game)).toMatch(/Making a no-guess board/);
  expect(find(game, '[part~=note]:not([hidden]) progress').checkVisibility()).toBe(true);
  expect(await axeViolations(game)).toEqual([]);
  game.newGame();
  expect([game.status, notes(game)]).toEqual(['ready', '']);
});

test('past the no-guess limit the player is told, and may play an ordinary board', async () => {
  replace(console, 'warn', () => {});
  const game = await mount('mines="75" no-guess');
  const errors = record(game, 'mines-error');
  game.focus();
  await keyboard.press('Enter');
  await expect.poll(() => notes(game)).toMatch(/at most \d+ mines, not 75/);
  expect([game.status, errors.length]).toEqual(['ready', 1]);
  await keyboard.press('Enter');
  expect([game.status, notes(game)]).toEqual(['playing', '']);
});
