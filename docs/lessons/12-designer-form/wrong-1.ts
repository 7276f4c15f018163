import { connect, type LcdNumber, type PushButton } from 'slotkit';
import { stall } from './main.js';

// Check: the slider has not moved
const reset = stall.findChild('resetButton') as PushButton;
connect(reset, 'clicked', stall, () => {
  (stall.findChild('cupsDisplay') as LcdNumber).display(1);
});
