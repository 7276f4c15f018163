import { Action, connect } from 'slotkit';
import { counter, menu, tally, toolBar } from './main.js';

// Check: At the start the count is 0, and Back is not disabled.
const back = new Action('&Back', counter);
back.setShortcut('B');
menu.addAction(back);
toolBar.addAction(back);

connect(back, 'triggered', tally, () => tally.setRows(tally.rows - 1));
connect(tally, 'rowsChanged', back, (rows) => back.setEnabled(rows > 0));
