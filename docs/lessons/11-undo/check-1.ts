import { Action, ToolButton, UndoStack } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Necklace } from './necklace.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const clear = app.find(
    ToolButton,
    /^clear/i,
    'There is no Clear action on the tool bar yet.',
  );
  const [necklace, stack] = [app.find(Necklace), app.find(UndoStack)];
  const add = app.find(Action, /^Add ◆/);

  function expectBeads(wanted: string, step: string): void {
    app.expect(
      necklace.beads === wanted,
      `${step} should leave "${wanted}", and leaves "${necklace.beads}".`,
    );
  }

  add.trigger();
  await app.wait();
  const first = necklace.beads;
  await app.click(clear);
  expectBeads('', 'Clear');
  stack.undo();
  expectBeads(first, 'Undo after Clear');
  stack.redo();
  expectBeads('', 'Redo of Clear');

  add.trigger();
  await app.wait();
  await app.click(clear);
  stack.undo();
  expectBeads('◆', 'Undo after a second Clear');
  stack.undo();
  stack.undo();
  expectBeads(first, 'Undoing back past both Clears');
}
