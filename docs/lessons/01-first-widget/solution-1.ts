import { badge, layout } from './main.js';

// At the end of main.ts:
import { PushButton } from 'slotkit';

const print = new PushButton('Print', badge);
print.setEnabled(false);
print.setToolTip('The printer is out of paper');
layout.addWidget(print);
