import { Action, connect, LcdNumber } from 'slotkit';
import { MainWindow, MessageBox } from 'slotkit';
import { Tally } from './tally.js';

export const counter = new MainWindow();
export const tally = new Tally(counter);
const display = new LcdNumber(3);
counter.setWindowTitle('Row counter');
counter.setCentralWidget(display);
counter.statusBar.showMessage('Press N after each row');

const next = new Action('&Next', counter);
next.setShortcut('N');
next.setStatusTip('Count one more row');

const reset = new Action('&Reset…', counter);
reset.setStatusTip('Start again from 0');
reset.setEnabled(false);

export const menu = counter.menuBar.addMenu('&Count');
menu.addActions([next, reset]);
export const toolBar = counter.addToolBar('Count');
toolBar.addActions([next, reset]);

connect(next, 'triggered', tally, () => tally.setRows(tally.rows + 1));
connect(reset, 'triggered', tally, async () => {
  const isSure = await MessageBox.question(
    counter,
    'Reset',
    'Start again?',
  );
  if (isSure) tally.setRows(0);
});
connect(tally, 'rowsChanged', display, 'display');
connect(tally, 'rowsChanged', reset, (rows) => reset.setEnabled(rows > 0));

counter.show();
