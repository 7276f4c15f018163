import { add, vary } from './answer.js';

const withSignal = (onClick) =>
  add(`import { connect, connectEvent, defineWidget, DropInWidget, PushButton, Signal, VBoxLayout } from 'slotkit';
class Like extends DropInWidget.withAttributes({ count: { type: 'integer', default: 0 } }) {
  readonly liked = new Signal<number>(this);
  readonly #button = new PushButton();
  #clicks = 0;
  constructor() {
    super();
    new VBoxLayout(this).addWidget(this.#button);
    connect(this.#button, 'clicked', this, () => { ${onClick} this.attributesChanged(); this.liked.emit(this.count + this.#clicks); });
    connectEvent(this, 'liked', this, 'like-change');
  }
  protected override attributesChanged() { this.#button.setText('♥ ' + (this.count + this.#clicks)); }
}
defineWidget('like-button', Like);`);

export default {
  1: {
    right: {
      'a listener on each die': add(`import { DiceRoller } from './dice-roller.js';
const big = new DiceRoller();
big.sides = 20;
const line = document.createElement('p');
const rolls: number[] = [];
for (const die of [dice, big]) {
  die.addEventListener('dice-roll', ({ detail }) => {
    rolls.push(detail);
    line.textContent = 'Total: ' + rolls.reduce((a, b) => a + b);
  });
}
dice.after(big, line);`),
    },
    wrong: {
      'one die heard': [
        vary('document.body.addEventListener', 'second.addEventListener'),
        'does not say "Total:',
      ],
      'the last roll': [vary('sum +=', 'sum ='), 'does not say "Total:'],
      'six sides': [vary(/.*setAttribute.*/, ''), 'Neither die has 20 sides'],
    },
  },
  2: {
    right: { 'through a signal': withSignal('this.count++;') },
    wrong: {
      'read in the constructor': [
        vary('override attributesChanged', 'showCount', 'super();', 'super();\nthis.showCount();'),
        'does not show 41',
      ],
      'the old count in the event': [
        vary(`'like-change', this.count`, `'like-change', this.count - 1`),
        'does not fire one',
      ],
      'clicks kept apart': [withSignal('this.#clicks++;'), 'does not follow'],
    },
  },
};
