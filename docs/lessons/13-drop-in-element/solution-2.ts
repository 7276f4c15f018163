import './main.js';

// At the end of main.ts:
import {
  connect,
  defineWidget,
  DropInWidget,
  fireEvent,
  HBoxLayout,
  PushButton,
} from 'slotkit';

class LikeButton extends DropInWidget.withAttributes({
  count: { type: 'integer', default: 0, min: 0 },
}) {
  static override className = 'LikeButton';

  readonly #button = new PushButton();

  constructor() {
    super();
    new HBoxLayout(this).addWidget(this.#button);
    connect(this.#button, 'clicked', this, 'like');
  }

  like(): void {
    // This sets the attribute, so attributesChanged() follows.
    this.count += 1;
    fireEvent(this, 'like-change', this.count);
  }

  protected override attributesChanged(): void {
    this.#button.setText(`Like (${this.count})`);
  }
}

defineWidget('like-button', LikeButton);
document.body.append(document.createElement('like-button'));
