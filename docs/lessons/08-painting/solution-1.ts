import { connect, Painter, Widget } from 'slotkit';
import { layout, slider } from './main.js';

// At the end of main.ts:
class Bar extends Widget {
  static override className = 'Bar';

  #degrees = 0;

  setDegrees(degrees: number): void {
    this.#degrees = degrees;
    this.update();
  }

  protected override paintEvent(): void {
    const length = (this.width * this.#degrees) / 360;
    new Painter(this).fillRect(0, 0, length, this.height, 'green');
  }
}

const bar = new Bar();
bar.setFixedHeight(12);
bar.setDegrees(slider.value);
connect(slider, 'valueChanged', bar, 'setDegrees');
layout.addWidget(bar);
