import { BaseObject, connect, Timer, type WidgetMouseEvent } from 'slotkit';
import type { CellInput, Gestures } from './cell-input.js';
import type { Cell } from './cell.js';

const LONG_PRESS_MS = 400;
/** A finger that moves further than this many pixels is dragging. */
const SLOP = 10;

/**
 * A tap opens or chords, and a long press marks. Both act when the finger lifts, since until then
 * it may still drag. A drag, a second finger and a touch that stops a flick do nothing.
 */
export class TouchGestures extends BaseObject implements Gestures {
  static override className = 'TouchGestures';

  /** Browsers disagree on what a long press sends, so this timer alone decides. */
  readonly #longPress = new Timer(this);
  #touch: { cell: Cell; start: MouseEvent; isLong: boolean } | null = null;

  constructor(private readonly input: CellInput) {
    super(input);
    this.#longPress.setSingleShot(true);
    connect(this.#longPress, 'timeout', this, 'hold');
  }

  cancel(): void {
    this.#touch = null;
    this.#longPress.stop();
    this.input.press(null);
  }

  hold(): void {
    const touch = this.#touch;
    if (!touch) return;
    touch.isLong = true;
    // Holding a number only keeps its neighbours highlighted.
    if (!touch.cell.isOpen) this.input.press(touch.cell, true);
  }

  begin({ button, native }: WidgetMouseEvent): void {
    this.cancel();
    const cell = this.input.cellUnder(native);
    if (!cell || !(native as PointerEvent).isPrimary || this.#stopsFlick(native)) return;
    this.#touch = { cell, start: native, isLong: false };
    this.input.press(cell);
    // A pen has a button on its barrel.
    if (button === 'right') this.hold();
    else this.#longPress.start(LONG_PRESS_MS);
  }

  follow({ native }: WidgetMouseEvent): void {
    const start = this.#touch?.start ?? native;
    const distance = Math.hypot(native.clientX - start.clientX, native.clientY - start.clientY);
    if (distance > SLOP) this.cancel();
  }

  finish(): void {
    const touch = this.#touch;
    this.cancel();
    // A busy page may hear of the flick's last movement only after the touch has begun.
    if (!touch || this.#stopsFlick(touch.start)) return;
    if (!touch.isLong) this.input.tap(touch.cell);
    else if (!touch.cell.isOpen) touch.cell.rightClick();
  }

  #stopsFlick(press: MouseEvent): boolean {
    return this.input.scrolling.wasGlidingAt(press.timeStamp);
  }
}
