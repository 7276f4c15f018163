import { Action, connect } from 'slotkit';
import { counter, toolBar } from './main.js';

// Check: At the start the tool bar shows, and the action is not checked.
const showBar = new Action('&Tool Bar', counter);
showBar.setCheckable(true);
connect(showBar, 'toggled', toolBar, 'setVisible');

counter.menuBar.addMenu('&View').addAction(showBar);
