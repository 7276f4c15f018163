import { ToolButton, UndoStack } from 'slotkit';
import type { App } from '../../site/playground/checks/app.js';
import { Necklace } from './necklace.js';

export default async function check(app: App): Promise<void> {
  await app.start();
  const pattern = app.find(
    ToolButton,
    /^(?!undo|redo).*pattern/i,
    'There is no Pattern action on the tool bar yet.',
  );
  const [necklace, stack] = [app.find(Necklace), app.find(UndoStack)];
  const beads = (): string => necklace.beads;

  for (let round = 0; round < 2; round++) {
    if (round === 0) await app.click(app.find(ToolButton, /^Add ○/));
    const before = beads();
    await app.click(pattern);
    const after = beads();
    app.expect(
      after.startsWith(before) &&
        Array.from(after.slice(before.length)).length === 3,
      'Pattern does not add three beads.',
    );
    stack.undo();
    app.expect(
      beads() === before,
      `One Undo does not take back all three beads, and only those: it turns "${after}" into "${beads()}".`,
    );
    stack.redo();
    app.expect(
      beads() === after,
      'One Redo does not bring all three beads back.',
    );
  }
}
