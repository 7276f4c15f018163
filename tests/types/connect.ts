// Compiled, never run. Each expected error fails the build if the mistake below it compiles.
import { of } from 'rxjs';
import {
  BaseObject,
  connect,
  disconnect,
  HBoxLayout,
  Label,
  PushButton,
  Signal,
  SpinBox,
  Widget,
  type Connection,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';

class Counter extends BaseObject {
  readonly valueChanged = new Signal<number>(this);
  readonly maybe = new Signal<number | null>(this);
  readonly named = new Signal<string>(this);
  readonly reset = new Signal(this);
  value = 0;

  constructor() {
    super();
    connect(this, 'valueChanged', this, 'setValue');
    connect(this, 'valueChanged', this, (value) => value.toFixed());
    connect(new SpinBox(), 'valueChanged', this, 'valueChanged');
    disconnect(this, 'named');
    // @ts-expect-error a misspelt signal of this
    connect(this, 'valueChange', this, 'setValue');
    // @ts-expect-error a misspelt slot of this
    connect(this, 'valueChanged', this, 'setValu');
    // @ts-expect-error a wrong payload for a slot of this
    connect(this, 'named', this, 'setValue');
  }

  setValue(_value: number): void {}
  setRange(_low: number, _high: number): void {}
  clear(): void {}
  protected secret(): void {}
}

export class Panel extends Widget {
  readonly chosen = new Signal<number>(this);

  constructor(parent: Widget | null = null) {
    super(parent);
    const button = new PushButton('Close');
    new HBoxLayout(this).addWidget(button, 1, { horizontal: 'end' });
    connect(button, 'clicked', this, 'close');
    connect(this, 'chosen', new Label(), 'setNum');
    // @ts-expect-error a number is no text
    connect(this, 'chosen', new Label(), 'setText');
    // @ts-expect-error no such policy
    this.setSizePolicy('fixed', 'Fixed');
  }

  override sizeHint() {
    return { width: 1, height: 1 };
  }

  override paintEvent(): void {}
}

const [a, b] = [new Counter(), new Counter()];

export const handle: Connection | null = connect(a, 'valueChanged', b, 'setValue', {
  type: 'queued',
  unique: true,
  singleShot: true,
});
connect(a, 'valueChanged', b, 'clear');
connect(a, 'valueChanged', b, 'reset');
connect(a, 'valueChanged', b, 'maybe');
connect(a, 'destroyed', new Panel(), 'deleteLater');
connect(of(1), b, 'setValue');
connect(of('x'), b, (text) => text.trim());
a.reset.emit();
export const values: number[] = new SignalSpy(a.valueChanged).values;
export const widgetAsObject: BaseObject = new Panel();

// @ts-expect-error a misspelt signal
connect(a, 'valueChange', b, 'setValue');
// @ts-expect-error a method is no signal
connect(a, 'clear', b, 'clear');
// @ts-expect-error a misspelt slot
connect(a, 'valueChanged', b, 'setValu');
// @ts-expect-error a field is no slot
connect(a, 'valueChanged', b, 'value');
// @ts-expect-error a protected method is no slot
connect(a, 'valueChanged', b, 'secret');
// @ts-expect-error a wrong payload for a method
connect(a, 'named', b, 'setValue');
// @ts-expect-error a wrong payload for a signal
connect(a, 'named', b, 'valueChanged');
// @ts-expect-error a wrong payload for a function
connect(a, 'named', b, (value: number) => value);
// @ts-expect-error a payload that is wider than the method's
connect(a, 'maybe', b, 'setValue');
// @ts-expect-error a payload that is wider than the signal's
connect(a, 'maybe', b, 'valueChanged');
// @ts-expect-error no payload for a slot that needs one
connect(a, 'reset', b, 'setValue');
// @ts-expect-error a slot that needs two values
connect(a, 'valueChanged', b, 'setRange');
// @ts-expect-error a wrong payload from an Observable
connect(of('x'), b, 'setValue');
// @ts-expect-error no such type of connection
connect(a, 'valueChanged', b, 'setValue', { type: 'later' });
// @ts-expect-error a misspelt signal to disconnect
disconnect(a, 'valueChange');
// @ts-expect-error a wrong payload to emit
a.valueChanged.emit('1');
// @ts-expect-error a plain object is no receiver
connect(a, 'valueChanged', { setValue() {} }, 'setValue');

declare const lookalike: { [Key in keyof BaseObject & string]: BaseObject[Key] };
// @ts-expect-error nor is one that has every public member
export const impostor: BaseObject = lookalike;
