import { HBoxLayout, PushButton } from 'slotkit';
import { layout } from './main.js';

// At the end of main.ts:
const postage = new HBoxLayout();
postage.addWidget(new PushButton('Sea'), 1);
postage.addWidget(new PushButton('Air'), 2);
layout.addLayout(postage);
