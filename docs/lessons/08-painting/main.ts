import { connect, Slider, VBoxLayout, Widget } from 'slotkit';
import { Compass } from './compass.js';

const panel = new Widget();
const compass = new Compass();
export const slider = new Slider('Horizontal');
slider.setRange(0, 360);
slider.setAccessibleName('Heading');

connect(slider, 'valueChanged', compass, 'setHeading');
slider.setValue(60);

export const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(compass);
layout.addWidget(slider);

panel.id = 'program';
document.body.prepend(panel);
