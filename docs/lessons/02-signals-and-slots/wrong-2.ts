import { CheckBox, connect } from 'slotkit';
import { layout, thermostat } from './main.js';

// Check: With the box cleared again
const mute = new CheckBox('Block signals');
layout.addWidget(mute);
connect(mute, 'toggled', thermostat, () => thermostat.blockSignals(true));
