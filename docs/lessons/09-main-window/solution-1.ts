import { Action, connect } from 'slotkit';
import { counter, menu, tally, toolBar } from './main.js';

// At the end of main.ts:
const back = new Action('&Back', counter);
back.setShortcut('B');
back.setEnabled(false);
menu.addAction(back);
toolBar.addAction(back);

connect(back, 'triggered', tally, () => tally.setRows(tally.rows - 1));
connect(tally, 'rowsChanged', back, (rows) => back.setEnabled(rows > 0));
