import { CheckBox, PushButton } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Board } from './board.js';
import { Minefield, MINES } from './minefield.js';

export default async function check(app: App): Promise<void> {
  // The mines are the first cells of the fifth row, so the last row stays closed.
  Minefield.prototype.layMines = function (): void {
    for (let i = 0; i < MINES; i++) this.mines.add(24 + i);
  };
  await app.start();
  const box = app.find(
    CheckBox,
    /flag/i,
    'There is no Flag check box yet.',
  );
  const cells = app
    .all(PushButton)
    .filter((cell) => app.find(Board).contains(cell));

  async function faceAfterClick(cell: number): Promise<string> {
    await app.click(cells[cell]);
    return cells[cell].text;
  }

  await app.click(cells[0]);
  app.expect(
    app.text.includes('Playing'),
    'Before Flag is ticked, a click does not open a cell.',
  );
  // Twice, since a connection that is made again and never removed shows only then.
  for (const [flagged, opened] of [
    [30, 31],
    [32, 33],
  ]) {
    await app.click(box);
    app.expect(
      (await faceAfterClick(flagged)) === 'F',
      'With Flag ticked, a plain click does not set a flag.',
    );
    app.expect(
      (await faceAfterClick(flagged)) === '',
      'With Flag ticked, a second click does not just clear the flag.',
    );
    await app.click(box);
    app.expect(
      /\d/.test(await faceAfterClick(opened)),
      'With Flag cleared again, a click does not open the cell.',
    );
    await app.click(cells[flagged], { button: 'right' });
    app.expect(
      cells[flagged].text === 'F',
      'A right click no longer sets a flag. Remove only the one connection.',
    );
    app.expect(
      (await faceAfterClick(flagged)) === 'F',
      'With Flag cleared again, a plain click still clears a flag.',
    );
  }
}
