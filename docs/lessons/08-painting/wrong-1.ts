import { Painter, Widget } from 'slotkit';
import { layout, slider } from './main.js';

// Check: The bar does not follow the slider
class Bar extends Widget {
  protected override paintEvent(): void {
    const length = (this.width * slider.value) / 360;
    new Painter(this).fillRect(0, 0, length, this.height, 'green');
  }
}

const bar = new Bar();
bar.setFixedHeight(12);
layout.addWidget(bar);
