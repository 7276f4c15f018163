import { connect, PushButton, VBoxLayout, Widget } from 'slotkit';
import { layout, list } from './main.js';

// Check: The bag's button does not destroy the bag.
const bag = new Widget();
layout.addWidget(bag);
const done = new PushButton('Take the bag');
connect(done, 'clicked', bag, 'hide');

const contents = new VBoxLayout(bag);
const torch = list.findChild('Torch');
if (torch instanceof Widget) contents.addWidget(torch);
contents.addWidget(done);
