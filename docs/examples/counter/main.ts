import { connect, HBoxLayout, LineEdit, PushButton, Widget } from 'slotkit';

let count = 0;

const display = new LineEdit(String(count));
display.setReadOnly(true);
display.setAccessibleName('Clicks so far');

const button = new PushButton('Count');
connect(button, 'clicked', display, () => display.setText(String(++count)));

const counter = new Widget();
const layout = new HBoxLayout(counter);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(display);
layout.addWidget(button);
counter.setWindowTitle('Counter');
counter.show();
