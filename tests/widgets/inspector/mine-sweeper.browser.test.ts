import 'slotkit/mine-sweeper';
import { expect, test } from 'vitest';
import page from '../../../docs/wiring.md?raw';
import { mouse } from '../../support/input.js';
import { inspect, isInside } from './support.js';

const WIRING_BLOCK = /(?<=<!-- npm run docs:wiring -->\s+```mermaid\n)[^`]*(?=```)/;

const newGame = (options = {}) => Object.assign(document.createElement('mine-sweeper'), options);
const cellOf = (game, row, col) =>
  game.shadowRoot.querySelector(`[data-row="${row}"][data-col="${col}"]`);

test('the wiring diagram in the manual is current (npm run docs:wiring)', async () => {
  const { inspector } = await inspect(newGame());
  expect(page).toMatch(WIRING_BLOCK);
  const current = page.replace(WIRING_BLOCK, () => inspector.toMermaid());
  await expect(current).toMatchFileSnapshot('../../../docs/wiring.md');
});

test('a click is logged from the cell, through the controller, to the board', async () => {
  const game = newGame({ board: '.*./**./...' });
  const { log } = await inspect(game);
  await mouse.click(cellOf(game, 2, 2));
  await expect
    .poll(() => log().join('\n'))
    .toContain(
      'Cell.clicked({row: 2, col: 2}) → GameController.reveal direct\n' +
        '  GameController.cellsChanged([8]) → Board.updateCells direct',
    );
});

test('with cellsChanged cut, the game goes on and the board stands still', async () => {
  const game = newGame({ board: '.*./**./...' });
  const { wireSwitch } = await inspect(game);
  await mouse.click(wireSwitch('cellsChanged → updateCells'));
  game.reveal(2, 2);
  await Promise.resolve();
  expect([game.position[2], cellOf(game, 2, 2).dataset.state]).toEqual(['..1', 'closed']);
});

test('a flood of a million cells is one short row', async () => {
  const game = newGame({ rows: 1000, cols: 1000, mines: 0 });
  const { log, all } = await inspect(game);
  all('.sk-line-edit')[0].setText('cellsChanged');
  game.reveal(0, 0);
  await expect.poll(() => log().join('\n')).toMatch(/cellsChanged\(\(1000000\) \[.{1,40}…\]\)/);
});

test('the clock does not push a click away, and the filter finds a wire by its name', async () => {
  const game = newGame({ board: '.*./**./...' });
  const { inspector, log, all } = await inspect(game);
  inspector.style.cssText = 'width: 450px; height: 330px';
  await mouse.click(cellOf(game, 2, 2));
  await expect.poll(() => game.elapsedMs).toBeGreaterThan(2500);
  const click = all('[part~=emission]').find((row) => row.textContent.includes('reveal'));
  expect(isInside(click, all('.sk-inspector-log-list')[0])).toBe(true);
  all('.sk-line-edit')[0].setText('cellsChanged → updateCells');
  await expect.poll(log).toEqual(['GameController.cellsChanged([8]) → Board.updateCells direct']);
});
