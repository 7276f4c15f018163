// Compiled, never run. What a subclass may do with Qt's members, and what the compiler refuses.
import { CheckBox, Label, PushButton, Widget, type Size } from 'slotkit';

export class Board extends Widget {
  // @ts-expect-error the name is Widget's
  size = 'large';
}

// @ts-expect-error only setText() changes it
new CheckBox().text = 'New';

export class Key extends PushButton {
  override sizeHint(): Size {
    const { width, height } = super.sizeHint();
    return { width: Math.max(width, height), height: height + 20 };
  }
}

export class Note extends Label {
  override sizeHint(): Size | null {
    return null;
  }
}

export class Dial extends Widget {
  area(): number {
    this.resize(20, 30);
    // @ts-expect-error a size is two numbers
    this.resize('20', 30);
    // @ts-expect-error only resize() changes it
    this.width = 5;
    // @ts-expect-error a misspelt name
    return this.width * this.heigth;
  }
}
