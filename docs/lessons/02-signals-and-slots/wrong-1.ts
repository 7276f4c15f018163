import { connect, Label } from 'slotkit';
import { layout, thermostat } from './main.js';

// Check: Make it right from the start
const label = new Label();
layout.addWidget(label);
connect(thermostat, 'targetChanged', label, (celsius) => {
  label.setText(`${celsius * 1.8 + 32} °F`);
});
