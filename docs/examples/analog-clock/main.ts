import { CheckBox, connect, VBoxLayout, Widget } from 'slotkit';
import { Clock } from './clock.js';

const clock = new Clock();
const seconds = new CheckBox('Second hand');
seconds.setChecked(true);
connect(seconds, 'toggled', clock, 'setSecondsVisible');

const panel = new Widget();
const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(clock);
layout.addWidget(seconds, 0, { horizontal: 'center' });
panel.setWindowTitle('Analog clock');
panel.show();
