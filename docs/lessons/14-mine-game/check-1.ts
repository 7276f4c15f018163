import { Painter, PushButton, Widget } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Board } from './board.js';
import { Minefield, MINES } from './minefield.js';

export default async function check(app: App): Promise<void> {
  // The mines are the first cells of the fifth row.
  Minefield.prototype.layMines = function (): void {
    for (let i = 0; i < MINES; i++) this.mines.add(24 + i);
  };
  // A clock may paint its digits.
  let painted = '';
  const drawText = Reflect.get(Painter.prototype, 'drawText');
  Painter.prototype.drawText = function (...args: unknown[]): void {
    painted = String(args.at(-1));
    Reflect.apply(drawText, this, args);
  };

  await app.start();
  const board = app.find(Board);
  const cells = app.all(PushButton).filter((cell) => board.contains(cell));
  const again = app.find(PushButton, /New game/);

  /** The numbers on show, but for those on the board. */
  function numbers(): number[] {
    const texts = app
      .all(Widget)
      .filter((widget) => !board.contains(widget))
      .flatMap((widget) => [
        widget.windowTitle,
        widget.childWidgets.length > 0 ? '' : app.textOf(widget),
        widget.querySelector<HTMLInputElement>('input:not([type=checkbox])')
          ?.value,
      ]);
    return (
      `${texts.join(' ')} ${painted}`.match(/\d+(\.\d+)?/g)?.map(Number) ??
      []
    );
  }

  /** Watches for three seconds. A clock may take one more to show that it has stopped. */
  async function isRunning(): Promise<boolean> {
    const seen = new Set<string>();
    for (let i = 0; i < 3; i++) {
      await app.wait(i === 0 ? 1100 : 1000);
      seen.add(numbers().join());
    }
    return seen.size > 1;
  }

  function expectSeconds(since: number, otherwise: string): void {
    const seconds = (performance.now() - since) / 1000;
    app.expect(
      numbers().some((number) => Math.abs(number - seconds) < 2),
      otherwise,
    );
  }

  app.expect(
    !(await isRunning()),
    'The clock runs before the first click.',
  );
  for (const [end, moves, wrongTime] of [
    [
      'lost',
      [24],
      'The clock does not show the seconds since the first click.',
    ],
    [
      'won',
      [30, 31, 32, 33, 34, 35],
      'In a second game, the clock does not count from 0.',
    ],
  ] as const) {
    const start = performance.now();
    await app.click(cells[0]);
    app.expect(await isRunning(), 'No clock runs after the first click.');
    await app.wait(4000);
    expectSeconds(start, wrongTime);
    await app.click(cells[29]);
    await app.wait(1100);
    expectSeconds(start, 'A later click starts the clock over.');

    for (const cell of moves) await app.click(cells[cell]);
    app.expect(
      !(await isRunning()),
      `The clock runs on after the game is ${end}.`,
    );
    await app.click(again);
  }
  await app.click(cells[0]);
  await app.click(again);
  app.expect(
    !(await isRunning()),
    'After New game, the clock runs before the first click.',
  );
}
