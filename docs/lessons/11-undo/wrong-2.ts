import { connect } from 'slotkit';
import { necklace, stack, toolBar } from './main.js';
import { AddBead } from './necklace.js';

// Check: One Undo does not take back all three beads
const pattern = toolBar.addAction('Pattern');
connect(pattern, 'triggered', stack, () => {
  stack.push(new AddBead(necklace, '◆●◆'));
});
