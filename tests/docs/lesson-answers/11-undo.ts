import { add, vary } from './answer.js';

const action = (text, code) =>
  `connect(toolBar.addAction('${text}'), 'triggered', stack, () => { ${code} });`;
const SET_BEADS = `import { UndoCommand } from 'slotkit';
class SetBeads extends UndoCommand {
  #other: string;
  constructor(beads: string) { super('Change'); this.#other = beads; }
  override redo() { const before = necklace.beads; necklace.setBeads(this.#other); this.#other = before; }
  override undo() { this.redo(); }
}
`;

export default {
  1: {
    right: {
      'a command that swaps': add(SET_BEADS + action('Clear all', `stack.push(new SetBeads(''));`)),
    },
    wrong: {
      "behind the stack's back": [
        add(action('Clear', `necklace.setBeads('');`)),
        'Undo after Clear',
      ],
      'the first beads come back': [vary('= necklace.beads', `= '○●○'`), 'Undo after Clear'],
      'done before the push': [
        vary(
          `stack.push(new Clear('Clear'))`,
          `{ necklace.setBeads(''); stack.push(new Clear('Clear')); }`,
        ),
        'Undo after Clear',
      ],
    },
  },
  2: {
    right: {
      'one command': add(
        SET_BEADS + action('Add a pattern', `stack.push(new SetBeads(necklace.beads + '●●●'));`),
      ),
    },
    wrong: {
      'three beads as one': [
        add(action('Pattern', `stack.push(new AddBead(necklace, '◆●◆'));`)),
        'does not take back all three',
      ],
      'no macro': [vary(/.*Macro.*/g, ''), 'does not take back all three'],
      'a macro that never ends': [vary('stack.endMacro();', ''), 'does not take back all three'],
      'two beads': [vary(`'●', `, ''), 'does not add three beads'],
    },
  },
};
