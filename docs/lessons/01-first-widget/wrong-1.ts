import { PushButton } from 'slotkit';
import { layout } from './main.js';

// Check: The Print button is not disabled.
const print = new PushButton('Print');
print.setToolTip('The printer is out of paper');
layout.addWidget(print);
