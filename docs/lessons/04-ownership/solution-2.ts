import { connect, VBoxLayout, Widget } from 'slotkit';
import { layout, list } from './main.js';

// At the end of main.ts:
import { ToolButton } from 'slotkit';

const bag = new Widget();
bag.objectName = 'bag';
layout.addWidget(bag);

const done = new ToolButton();
done.setText('Take the bag');
connect(done, 'clicked', bag, 'deleteLater');

const contents = new VBoxLayout(bag);
const torch = list.findChild('Torch');
// The row leaves the list's layout, and the bag becomes its parent.
if (torch instanceof Widget) contents.addWidget(torch);
contents.addWidget(done);
