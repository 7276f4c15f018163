import {
  connect,
  Dial,
  FormLayout,
  Frame,
  Label,
  LcdNumber,
  ProgressBar,
  Slider,
  Widget,
} from 'slotkit';
import { Gauge } from './gauge.js';

export function displaysPage(): Widget {
  const slider = new Slider('Horizontal');
  slider.setRange(0, 100);

  const label = new Label();
  const lcd = new LcdNumber(3);
  lcd.setFixedSize(56, 32);
  const progress = new ProgressBar();
  const gauge = new Gauge();
  const dial = new Dial();
  dial.setRange(0, 100);
  dial.setNotchesVisible(true);
  connect(slider, 'valueChanged', label, 'setNum');
  connect(slider, 'valueChanged', lcd, 'display');
  connect(slider, 'valueChanged', progress, 'setValue');
  connect(slider, 'valueChanged', dial, 'setValue');
  connect(dial, 'valueChanged', slider, 'setValue');
  connect(slider, 'valueChanged', gauge, 'setValue');
  slider.setValue(40);

  const line = new Frame();
  line.setFrameShape('HLine');

  const page = new Widget();
  const form = new FormLayout(page);
  form.addRow('&Slider:', slider);
  form.addRow('&Dial:', dial);
  form.addRow(line);
  form.addRow('Label:', label);
  form.addRow('LCD:', lcd);
  form.addRow('Progress:', progress);
  form.addRow('Painter:', gauge);
  return page;
}
