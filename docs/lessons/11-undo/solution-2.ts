import { connect } from 'slotkit';
import { necklace, stack, toolBar } from './main.js';
import { AddBead } from './necklace.js';

// At the end of main.ts:
const pattern = toolBar.addAction('Pattern');
connect(pattern, 'triggered', stack, () => {
  stack.beginMacro('Pattern');
  for (const bead of ['◆', '●', '◆']) {
    stack.push(new AddBead(necklace, bead));
  }
  stack.endMacro();
});
