import { add, vary } from './answer.js';

export default {
  1: {
    right: {
      'scaled, on a grey track': add(`class Gauge extends Widget {
  override sizeHint() { return { width: 100, height: 20 }; }
  protected override paintEvent() {
    const painter = new Painter(this);
    painter.scale(this.width / 360, 1);
    painter.fillRect(0, 0, 360, 20, 'lightgray');
    painter.setPen('NoPen');
    painter.setBrush('seagreen');
    painter.drawRect(0, 4, slider.value, 12);
  }
}
const gauge = new Gauge();
connect(slider, 'valueChanged', gauge, 'update');
layout.addWidget(gauge);`),
    },
    wrong: {
      'no update()': [vary('this.update();', ''), 'does not follow the slider'],
      'no height': [vary('bar.setFixedHeight(12);', ''), 'have a height'],
      'a pixel to a degree': [vary(/\(this.width .*360/, 'this.#degrees / 2'), 'the bar covers'],
      'from the right': [vary('fillRect(0,', 'fillRect(this.width - length,'), 'left edge'],
      'empty at first': [vary('bar.setDegrees(slider.value);', ''), 'At the start'],
    },
  },
  2: {
    right: {
      'with a sine and a cosine': vary(
        /painter.rotate[^]*6, 6\);/,
        `const angle = (this.heading * Math.PI) / 180;
painter.setPen('NoPen');
painter.setBrush('royalblue');
painter.drawEllipse({ x: 0.98 * radius * Math.sin(angle), y: -0.98 * radius * Math.cos(angle) }, 5, 5);`,
      ),
    },
    wrong: {
      radians: [
        vary('rotate(this.heading)', 'rotate((this.heading * Math.PI) / 180)'),
        'not where the needle points',
      ],
      'no compass under it': [vary('super.paintEvent();', ''), 'The needle is gone'],
      "at the needle's tip": [vary('8 - radius', '-0.6 * radius'), 'not on the rim'],
      'never connected': [vary(/^connect.*/m, ''), 'does not follow the slider'],
    },
  },
};
