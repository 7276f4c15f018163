import { HBoxLayout, PushButton } from 'slotkit';
import { layout } from './main.js';

// Check: Air is not twice as wide as Sea
const postage = new HBoxLayout();
postage.addWidget(new PushButton('Sea'));
postage.addWidget(new PushButton('Air'), 2);
layout.addLayout(postage);
