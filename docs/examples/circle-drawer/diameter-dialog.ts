import {
  connect,
  Dialog,
  DialogButtonBox,
  Slider,
  VBoxLayout,
  type Widget,
} from 'slotkit';
import type { Circle } from './drawing.js';

export class DiameterDialog extends Dialog {
  readonly slider = new Slider('Horizontal');

  constructor({ x, y, diameter }: Circle, parent: Widget) {
    super(parent);
    this.setWindowTitle(`Circle at ${Math.round(x)}, ${Math.round(y)}`);
    this.setMinimumWidth(240);
    this.slider.setAccessibleName('Diameter');
    this.slider.setRange(10, 200);
    this.slider.setValue(diameter);

    const buttons = new DialogButtonBox(['Close']);
    connect(buttons, 'rejected', this, 'reject');

    const layout = new VBoxLayout(this);
    layout.addWidget(this.slider);
    layout.addWidget(buttons);
  }
}
