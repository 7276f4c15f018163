import { connect, Painter } from 'slotkit';
import { Compass } from './compass.js';
import { layout, slider } from './main.js';

// At the end of main.ts:
class DottedCompass extends Compass {
  static override className = 'DottedCompass';

  protected override paintEvent(): void {
    super.paintEvent();
    // A new painter starts in pixels again, at the top left corner.
    const painter = new Painter(this);
    const radius = Math.min(this.width, this.height) / 2;
    painter.translate(this.width / 2, this.height / 2);
    painter.rotate(this.heading);
    painter.setBrush('blue');
    painter.drawEllipse({ x: 0, y: 8 - radius }, 6, 6);
  }
}

const dotted = new DottedCompass();
dotted.setHeading(slider.value);
connect(slider, 'valueChanged', dotted, 'setHeading');
layout.addWidget(dotted);
