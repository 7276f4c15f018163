import { connect, Painter } from 'slotkit';
import { Compass } from './compass.js';
import { layout, slider } from './main.js';

// Check: the dot is not where the needle points
class DottedCompass extends Compass {
  protected override paintEvent(): void {
    super.paintEvent();
    const painter = new Painter(this);
    painter.translate(this.width / 2, this.height / 2);
    painter.rotate((this.heading * Math.PI) / 180);
    painter.setBrush('blue');
    painter.drawEllipse({ x: 0, y: 8 - this.height / 2 }, 6, 6);
  }
}

const dotted = new DottedCompass();
connect(slider, 'valueChanged', dotted, 'setHeading');
layout.addWidget(dotted);
