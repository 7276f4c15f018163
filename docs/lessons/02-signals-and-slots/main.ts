import { connect, LcdNumber, PushButton, SpinBox } from 'slotkit';
import { VBoxLayout, Widget } from 'slotkit';
import { Thermostat } from './thermostat.js';

const panel = new Widget();
export const thermostat = new Thermostat(panel);
const display = new LcdNumber(2);
const dial = new SpinBox();
dial.setRange(5, 30);
dial.setAccessibleName('Degrees');
const night = new PushButton('Night');

connect(dial, 'valueChanged', thermostat, 'setTarget');
connect(thermostat, 'targetChanged', dial, 'setValue');
connect(thermostat, 'targetChanged', display, 'display');
connect(night, 'clicked', thermostat, () => thermostat.setTarget(16));
thermostat.setTarget(21);

export const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(display);
layout.addWidget(dial);
layout.addWidget(night);

panel.show();
