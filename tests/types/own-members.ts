// Compiled, never run. A subclass may have its own members with the names of Qt's.
import { Label, PushButton, VBoxLayout, Widget, type Size } from 'slotkit';

export class Board extends Widget {
  width = 9;
  private readonly height = 9;
  size = 'large';
  font = 3;
  geometry = 'round';
  hasFocus = false;

  move(rows: number): number {
    return rows * this.height;
  }

  protected resize(): void {}
}

export class Column extends VBoxLayout {
  count = 0;
}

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
