import { stall } from './main.js';

// At the end of main.ts:
import { connect } from 'slotkit';
import type { CheckBox, PushButton, Slider } from 'slotkit';

// In the class, a method called on_resetButton_clicked() does the same.
const reset = stall.findChild('resetButton') as PushButton;
connect(reset, 'clicked', stall, () => {
  (stall.findChild('cupsSlider') as Slider).setValue(1);
  (stall.findChild('iceBox') as CheckBox).setChecked(false);
});
