import { CheckBox, connect } from 'slotkit';
import { layout, thermostat } from './main.js';

const mute = new CheckBox('Block signals');
layout.addWidget(mute);
connect(mute, 'toggled', thermostat, 'blockSignals');
