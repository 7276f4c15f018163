import {
  connect,
  GridLayout,
  HBoxLayout,
  Label,
  LcdNumber,
  PushButton,
  Slider,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { Field } from './field.js';
import { Game } from './game.js';

const panel = new Widget();
const game = new Game(panel);
const dials = new GridLayout();

/** Adds a row with a slider and its readout. */
function addDial(
  row: number,
  text: string,
  value: number,
  maximum: number,
): Slider {
  const [label, slider, readout] = [
    new Label(text),
    new Slider('Horizontal'),
    new LcdNumber(2),
  ];
  label.setBuddy(slider);
  slider.setRange(10, maximum);
  connect(slider, 'valueChanged', readout, 'display');
  slider.setValue(value);
  dials.addWidget(label, row, 0);
  dials.addWidget(slider, row, 1);
  dials.addWidget(readout, row, 2);
  return slider;
}

const angle = addDial(0, 'Angle', game.angle, 85);
const power = addDial(1, 'Power', game.power, 99);
const [hits, balls] = [new Label(), new Label()];
const restart = new PushButton('New game');
const fire = new PushButton('Fire');
fire.setShortcut('F');
hits.setAccessibleRole('status');

connect(angle, 'valueChanged', game, 'setAngle');
connect(power, 'valueChanged', game, 'setPower');
connect(fire, 'clicked', game, 'fire');
connect(restart, 'clicked', game, 'restart');
connect(game, 'hitsChanged', hits, (n) => hits.setText(`Hits: ${n}`));
connect(game, 'ballsChanged', balls, (n) => {
  balls.setText(`Balls: ${n}`);
  fire.setEnabled(n > 0);
});
game.restart();

const bar = new HBoxLayout();
bar.setSpacing(10);
bar.addWidget(hits);
bar.addWidget(balls);
bar.addStretch();
bar.addWidget(restart);
bar.addWidget(fire);

const layout = new VBoxLayout(panel);
layout.setContentsMargins(12, 12, 12, 12);
layout.addWidget(new Field(game));
layout.addLayout(dials);
layout.addLayout(bar);
panel.setWindowTitle('Cannon');
panel.show();
