import { connect, defineWidget, DropInWidget, fireEvent } from 'slotkit';
import { HBoxLayout, PushButton } from 'slotkit';
import './main.js';

// Check: the button does not show 41
class LikeButton extends DropInWidget.withAttributes({
  count: { type: 'integer', default: 0, min: 0 },
}) {
  constructor() {
    super();
    const button = new PushButton(`Like (${this.count})`);
    new HBoxLayout(this).addWidget(button);
    connect(button, 'clicked', this, () => {
      button.setText(`Like (${++this.count})`);
      fireEvent(this, 'like-change', this.count);
    });
  }
}

defineWidget('like-button', LikeButton);
