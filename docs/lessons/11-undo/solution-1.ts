import { connect } from 'slotkit';
import { necklace, stack, toolBar } from './main.js';

// At the end of main.ts:
import { UndoCommand } from 'slotkit';

class Clear extends UndoCommand {
  // An empty necklace does not tell what was on it.
  readonly #before = necklace.beads;

  override redo(): void {
    necklace.setBeads('');
  }

  override undo(): void {
    necklace.setBeads(this.#before);
  }
}

const clear = toolBar.addAction('Clear');
connect(clear, 'triggered', stack, () => stack.push(new Clear('Clear')));
