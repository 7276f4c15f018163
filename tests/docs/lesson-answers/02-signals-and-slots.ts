import { add, vary } from './answer.js';

export default {
  1: {
    right: {
      'from the dial, with a decimal': add(`import { Label } from 'slotkit';
const text = () => dial.value + ' °C is ' + ((dial.value * 9) / 5 + 32).toFixed(1) + ' °F';
const label = new Label(text());
layout.insertWidget(1, label);
connect(dial, 'valueChanged', label, () => label.setText(text()), { type: 'queued' });`),
    },
    wrong: {
      'empty at first': [
        vary('showFahrenheit(thermostat.target);', ''),
        'Make it right from the start',
      ],
      'never connected': [vary(/^connect.*/m, ''), 'After a turn of the dial'],
      'a rough formula': [vary('1.8 + 32', '2 + 30'), 'no label shows 70 °F'],
      'in no layout': [
        vary('layout.addWidget(label);', 'label.setParent(panel);'),
        'No layout holds',
      ],
    },
  },
  2: {
    right: {
      'on a click, and ticked at first': add(`import { CheckBox } from 'slotkit';
const box = new CheckBox('Hold');
box.setChecked(true);
thermostat.blockSignals(true);
connect(box, 'clicked', thermostat, () => thermostat.blockSignals(box.isChecked));
layout.addWidget(box);`),
    },
    wrong: {
      'blocked for good': [
        vary(`'blockSignals'`, '() => thermostat.blockSignals(true)'),
        'With the box cleared',
      ],
      'the wrong way round': [
        vary(`'blockSignals'`, '(on) => thermostat.blockSignals(!on)'),
        'still follows the dial',
      ],
      'the dial blocked': [vary(`thermostat, 'block`, `dial, 'block`), 'no longer hears the dial'],
    },
  },
};
