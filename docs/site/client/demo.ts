// The program on the home page, which quotes the paragraph with the connections.
import { connect, HBoxLayout, LcdNumber, Slider, SpinBox, Widget } from 'slotkit';

const bar = new Slider('Horizontal');
const box = new SpinBox();
const lcd = new LcdNumber(2);
connect(bar, 'valueChanged', box, 'setValue');
connect(box, 'valueChanged', bar, 'setValue');
connect(box, 'valueChanged', lcd, 'display');

bar.setAccessibleName('bar');
box.setAccessibleName('box');
box.setValue(42);

export const demo = new Widget();
const layout = new HBoxLayout(demo);
layout.setSpacing(12);
layout.addWidget(bar, 1);
layout.addWidget(box);
layout.addWidget(lcd);
