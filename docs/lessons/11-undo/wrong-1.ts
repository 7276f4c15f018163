import { connect } from 'slotkit';
import { necklace, toolBar } from './main.js';

// Check: Undo after Clear
const clear = toolBar.addAction('Clear');
connect(clear, 'triggered', necklace, () => necklace.setBeads(''));
