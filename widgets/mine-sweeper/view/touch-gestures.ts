import { connect, Timer, type WidgetMouseEvent } from 'slotkit';
import type { Board } from './board.js';
import type { Cell } from './cell.js';
import { Gestures } from './gestures.js';

const LONG_PRESS_MS = 400;
/** A finger that moves further than this many pixels is dragging. */
const SLOP = 10;

/** A tap opens or chords, a long press marks, and a drag or a second finger does neither. */
export class TouchGestures extends Gestures {
  static override className = 'TouchGestures';

  protected readonly readsTouch = true;
  /** Browsers disagree on what a long press sends, so this timer alone decides. */
  readonly #longPress = new Timer(this);
  #touch: { cell: Cell; start: MouseEvent } | null = null;

  constructor(board: Board) {
    super(board);
    this.#longPress.setSingleShot(true);
    connect(this.#longPress, 'timeout', this, 'mark');
  }

  cancel(): void {
    this.#touch = null;
    this.#longPress.stop();
    this.board.press(null);
  }

  mark(): void {
    const cell = this.#touch?.cell;
    // Holding a number only keeps its neighbours highlighted.
    if (cell?.isOpen) this.#touch = null;
    else this.cancel();
    if (cell && !cell.isOpen) cell.rightClick();
  }

  protected begin({ button, native }: WidgetMouseEvent): void {
    this.cancel();
    const cell = this.board.cellUnder(native);
    if (!cell || !(native as PointerEvent).isPrimary) return;
    this.#touch = { cell, start: native };
    this.board.press(cell);
    // A pen has a button on its barrel.
    if (button === 'right') this.mark();
    else this.#longPress.start(LONG_PRESS_MS);
  }

  protected follow({ native }: WidgetMouseEvent): void {
    const start = this.#touch?.start ?? native;
    const distance = Math.hypot(native.clientX - start.clientX, native.clientY - start.clientY);
    if (distance > SLOP) this.cancel();
  }

  protected finish(): void {
    const cell = this.#touch?.cell;
    this.cancel();
    if (cell?.isOpen) cell.chord();
    else if (cell) this.board.activate(cell);
  }
}
