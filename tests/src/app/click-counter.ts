import { connect, connectEvent, defineWidget, DropInWidget } from 'slotkit';
import { HBoxLayout, LcdNumber, PushButton, Signal } from 'slotkit';

export class ClickCounter extends DropInWidget.withAttributes({
  value: { type: 'integer', default: 0 },
  step: { type: 'integer', default: 1, min: 1, max: 100 },
}) {
  readonly counted = new Signal<number>(this);
  readonly #display = new LcdNumber();

  constructor() {
    super();
    const [layout, button] = [new HBoxLayout(), new PushButton('Count')];
    layout.addWidget(this.#display);
    layout.addWidget(button);
    this.setLayout(layout);
    connect(button, 'clicked', this, () => this.counted.emit((this.value += this.step)));
    connectEvent(this, 'counted', this, 'counter-count');
  }

  protected override attributesChanged(): void {
    this.#display.display(this.value);
  }
}

defineWidget('click-counter', ClickCounter);
