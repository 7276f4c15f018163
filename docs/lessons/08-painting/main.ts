import { connect, Label, Painter, Pixmap, Slider } from 'slotkit';
import { VBoxLayout, Widget } from 'slotkit';
import { Compass } from './compass.js';

const panel = new Widget();
const compass = new Compass();
export const slider = new Slider('Horizontal');
slider.setRange(0, 360);
slider.setAccessibleName('Heading');

const strip = new Pixmap(181, 16);
strip.fill('wheat');
const log = new Label();
log.setScaledContents(true);

function mark(degrees: number): void {
  const painter = new Painter(strip);
  painter.fillRect(Math.floor(degrees / 2), 0, 1, 16, 'crimson');
  painter.end();
  log.setPixmap(strip);
}

connect(slider, 'valueChanged', compass, 'setHeading');
connect(slider, 'valueChanged', log, mark);
slider.setValue(60);

export const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(compass);
layout.addWidget(slider);
layout.addWidget(log);

panel.show();
