import { Action, connect } from 'slotkit';
import { counter, toolBar } from './main.js';

// At the end of main.ts:
const showBar = new Action('&Tool Bar', counter);
showBar.setCheckable(true);
showBar.setChecked(true);
connect(showBar, 'toggled', toolBar, 'setVisible');

counter.menuBar.addMenu('&View').addAction(showBar);
