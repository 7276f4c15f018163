import {
  connect,
  FormLayout,
  Label,
  ProgressBar,
  PushButton,
  Slider,
  Widget,
} from 'slotkit';
import { Stopwatch } from './stopwatch.js';

const panel = new Widget();
const stopwatch = new Stopwatch(panel);
const gauge = new ProgressBar();
const label = new Label();
const duration = new Slider('Horizontal');
const reset = new PushButton('Reset');
gauge.setTextVisible(false);
duration.setRange(0, 30);

connect(stopwatch, 'elapsedChanged', panel, (elapsed) => {
  const seconds = elapsed / 1000;
  const isOver = seconds >= duration.value;
  gauge.setValue(isOver ? 100 : (100 * seconds) / duration.value);
  label.setText(`${seconds.toFixed(1)} s of ${duration.value} s`);
});
connect(duration, 'valueChanged', stopwatch, (seconds) =>
  stopwatch.setDuration(seconds * 1000),
);
connect(reset, 'clicked', stopwatch, 'reset');
duration.setValue(15);

const form = new FormLayout(panel);
form.setContentsMargins(16, 16, 16, 16);
form.addRow('Elapsed:', gauge);
form.addRow(null, label);
form.addRow('&Duration:', duration);
form.addRow(reset);
panel.setMinimumWidth(280);
panel.setWindowTitle('Timer');
panel.show();
