// A small program to inspect: keys -> till -> display, and a queued call to a printer.
import { BaseObject, connect, GridLayout, Label, PushButton, Signal, Widget } from 'slotkit';

export class Till extends BaseObject {
  static className = 'Till';
  totalChanged = new Signal(this);
  sent = new Signal(this);
  total = 0;

  add() {
    this.totalChanged.emit(++this.total);
  }
}

export class Printer extends BaseObject {
  static className = 'Printer';
  printed = [];

  print(total) {
    this.printed.push(total);
  }

  discard() {}
}

export class Shop extends Widget {
  static className = 'Shop';
  till = new Till(this);
  printer = new Printer(this);
  display = new Label('0');
  grid = new GridLayout(this);
  keys = [];

  constructor(keyCount = 6) {
    super();
    this.display.objectName = 'display';
    this.grid.addWidget(this.display, 0, 0);
    for (let i = 0; i < keyCount; i++) this.addKey();
    connect(this.till, 'totalChanged', this.display, 'setNum');
    connect(this.till, 'totalChanged', this.printer, 'print', { type: 'queued' });
    connect(this.till, 'sent', this.printer, 'discard');
  }

  addKey() {
    const i = this.keys.length;
    const key = new PushButton(String(i));
    key.objectName = `key${i}`;
    this.grid.addWidget(key, 1 + Math.floor(i / 6), i % 6);
    connect(key, 'clicked', this.till, 'add');
    this.keys.push(key);
    return key;
  }
}
