import { connect } from 'slotkit';
import { layout, thermostat } from './main.js';

// At the end of main.ts:
import { CheckBox } from 'slotkit';

const mute = new CheckBox('Block signals');
layout.addWidget(mute);
connect(mute, 'toggled', thermostat, 'blockSignals');
