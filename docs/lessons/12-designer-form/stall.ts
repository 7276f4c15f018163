import { Widget, type CheckBox, type Label, type Slider } from 'slotkit';
import { UiLoader } from 'slotkit/ui-form';
import drawing from './stall.ui?raw';

export class Stall extends Widget {
  constructor() {
    super();
    new UiLoader().setupUi(this, drawing);
  }

  // Its name connects it to the `clicked` of the child called orderButton.
  on_orderButton_clicked(): void {
    const cups = this.findChild('cupsSlider') as Slider;
    const ice = this.findChild('iceBox') as CheckBox;
    const receipt = this.findChild('receipt') as Label;
    receipt.setText(
      `Ordered: ${cups.value}${ice.isChecked ? ', iced' : ''}`,
    );
  }
}
