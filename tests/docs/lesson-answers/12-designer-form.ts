import { edit, vary } from './answer.js';

export default {
  1: {
    right: {
      "by the slot's name": edit(
        'stall.ts',
        '  // Its name',
        `  on_resetButton_clicked() {
    const cups = this.findChild('cupsSlider') as Slider;
    cups.setValue(cups.minimum);
    (this.findChild('iceBox') as CheckBox).setChecked(false);
  }
  // Its name`,
      ),
    },
    wrong: {
      'only the display': [
        vary(
          'Slider }',
          'LcdNumber }',
          `'cupsSlider') as Slider).setValue`,
          `'cupsDisplay') as LcdNumber).display`,
        ),
        'the slider has not moved',
      ],
      'the ice stays': [vary(/.*iceBox.*/, ''), 'leaves "With ice" ticked'],
      'the ice flips': [vary('setChecked(false)', 'toggle()'), 'A second Start again'],
    },
  },
};
