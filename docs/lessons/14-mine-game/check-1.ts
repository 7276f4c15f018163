import { Label, LcdNumber, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Board } from './board.js';
import { Minefield, MINES } from './minefield.js';

export default async function check(app: App): Promise<void> {
  // The mines are the first cells of the fifth row.
  Minefield.prototype.layMines = function (): void {
    for (let i = 0; i < MINES; i++) this.mines.add(24 + i);
  };
  await app.start();
  app.expectUnchanged(
    ['board.ts', 'game.ts', 'minefield.ts'],
    'Change no class.',
  );
  const cells = app
    .all(PushButton)
    .filter((cell) => app.find(Board).contains(cell));
  const reading = (): string =>
    [
      ...app.all(LcdNumber).map(({ value }) => value),
      ...app.all(Label).map(({ text }) => text.replace(/\D/g, '')),
    ].join();

  async function isRunning(): Promise<boolean> {
    const before = reading();
    await app.wait(3000);
    return reading() !== before;
  }

  app.expect(
    !(await isRunning()),
    'The clock runs before the first click.',
  );
  for (const [end, moves] of [
    ['lost', [24]],
    ['won', [29, 30, 31, 32, 33, 34, 35]],
  ] as const) {
    await app.click(cells[0]);
    app.expect(await isRunning(), 'No clock runs after the first click.');
    for (const cell of moves) await app.click(cells[cell]);
    app.expect(
      !(await isRunning()),
      `The clock runs on after the game is ${end}.`,
    );
    await app.click(app.find(PushButton, /New game/));
  }
  await app.click(cells[0]);
  await app.click(app.find(PushButton, /New game/));
  app.expect(
    !(await isRunning()),
    'After New game, the clock runs before the first click.',
  );
}
