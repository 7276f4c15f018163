import { connect, connectEvent, defineWidget, DropInWidget } from 'slotkit';
import { HBoxLayout, LcdNumber, PushButton, Signal } from 'slotkit';

export class DiceRoller extends DropInWidget.withAttributes({
  sides: { type: 'integer', default: 6, min: 2, max: 99 },
}) {
  static override className = 'DiceRoller';

  readonly rolled = new Signal<number>(this);
  readonly #button = new PushButton();

  constructor() {
    super();
    const display = new LcdNumber(2);
    const layout = new HBoxLayout(this);
    layout.setContentsMargins(16, 16, 16, 16);
    layout.addWidget(display);
    layout.addWidget(this.#button);

    connect(this.#button, 'clicked', this, 'roll');
    connect(this, 'rolled', display, 'display');
    connectEvent(this, 'rolled', this, 'dice-roll');
  }

  roll(): void {
    this.rolled.emit(1 + Math.floor(Math.random() * this.sides));
  }

  protected override attributesChanged(): void {
    this.#button.setText(`Roll 1 to ${this.sides}`);
  }
}

defineWidget('dice-roller', DiceRoller);

// Tells TypeScript what the event carries.
declare global {
  interface GlobalEventHandlersEventMap {
    'dice-roll': CustomEvent<number>;
  }
}
