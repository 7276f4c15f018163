import { add, edit, vary } from './answer.js';

const withFlag = (release) =>
  add(`import type { WidgetMouseEvent } from 'slotkit';
class Sliding extends Rating {
  #isHeld = false;
  protected override mousePressEvent(event: WidgetMouseEvent) { this.#isHeld = true; super.mousePressEvent(event); }
  protected override mouseReleaseEvent() { ${release} }
  protected override mouseMoveEvent(event: WidgetMouseEvent) {
    if (this.#isHeld) this.setValue(Math.ceil(event.positionIn(this).x / 40));
  }
}
layout.addWidget(new Sliding());`);

export default {
  1: {
    right: { 'a flag from press to release': withFlag('this.#isHeld = false;') },
    wrong: {
      'on every move': [vary('if (event.isButtonDown)', 'if (event)'), 'even when you do not drag'],
      'never let go': [withFlag(''), 'after the drag has ended'],
      'only on a press': [
        vary('this.mousePressEvent(event)', 'this.update()'),
        'does not follow the pointer',
      ],
      'no subclass': [add('layout.addWidget(new Rating());'), 'not of a subclass'],
    },
  },
  2: {
    right: {
      'on the rating, for 1 to 5': vary('card.install', 'rating.install', '\\d', '[1-5]'),
    },
    wrong: {
      'any key': [vary(/ \|\| !.*event.key\)\)/, ')'), 'A key that is no digit'],
      'every key kept': [
        vary(
          'card.install',
          'rating.install',
          'key)) return false',
          `key)) return event.type === 'keyPress'`,
        ),
        'arrow keys have stopped',
      ],
      'never installed': [vary('card.installEventFilter', 'void '), 'does not set the rating'],
      'in the class': [
        edit(
          'rating.ts',
          'else event.ignore();',
          'else if (/^\\d$/.test(event.key)) this.setValue(Number(event.key));',
        ),
        'every `Rating` takes digits',
      ],
    },
  },
};
