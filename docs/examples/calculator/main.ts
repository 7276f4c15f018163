import { connect, Label, VBoxLayout, Widget } from 'slotkit';
import { Calculator } from './calculator.js';
import { Keypad } from './keypad.js';

const display = new Label('0');
display.setFont({ pointSize: 18 });
display.setAlignment({ horizontal: 'end' });
display.setAccessibleRole('status');

const panel = new Widget();
const keypad = new Keypad();
const calculator = new Calculator(panel);
connect(keypad, 'keyPressed', calculator, 'press');
connect(calculator, 'displayChanged', display, 'setText');

const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.setSpacing(12);
layout.addWidget(display);
layout.addWidget(keypad, 1);
panel.setWindowTitle('Calculator');
panel.show();
