import { PushButton } from 'slotkit';
import { badge, layout } from './main.js';

const print = new PushButton('Print', badge);
print.setEnabled(false);
print.setToolTip('The printer is out of paper');
layout.addWidget(print);
