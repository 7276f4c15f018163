import { connect } from 'slotkit';
import { layout, thermostat } from './main.js';

// At the end of main.ts:
import { Label } from 'slotkit';

const label = new Label();
layout.addWidget(label);

function showFahrenheit(celsius: number): void {
  label.setText(`${Math.round(celsius * 1.8 + 32)} °F`);
}

connect(thermostat, 'targetChanged', label, showFahrenheit);
// A new connection hears only of later changes.
showFahrenheit(thermostat.target);
