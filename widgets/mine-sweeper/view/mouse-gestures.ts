import type { WidgetMouseEvent } from 'slotkit';
import type { CellInput, Gestures } from './cell-input.js';
import type { Cell } from './cell.js';

/** The bits of `MouseEvent.buttons` for left and right. */
const BOTH_BUTTONS = 0b11;

/** Each press decides what the next release will do, on whichever cell is then under the mouse. */
export class MouseGestures implements Gestures {
  /** `look` only highlights. `null` means that no gesture is in progress. */
  #intent: 'open' | 'chord' | 'look' | null = null;
  /** The cell of the last plain click, if it was open already: the start of a double click. */
  #openCellClicked: Cell | null = null;

  constructor(private readonly input: CellInput) {}

  cancel(): void {
    this.#intent = null;
    this.input.press(null);
  }

  begin({ button, native }: WidgetMouseEvent): void {
    if (!button) return;
    const cell = this.input.cellUnder(native);
    const isRepeat = native.detail > 1 && cell !== null && cell === this.#openCellClicked;
    this.#openCellClicked = null;
    // The middle button would otherwise start the browser's scrolling.
    if (button === 'middle') native.preventDefault();

    if (button === 'middle' || (native.buttons & BOTH_BUTTONS) === BOTH_BUTTONS) {
      this.#intent = 'chord';
    } else if (button === 'right' || native.ctrlKey) {
      this.#intent = 'look';
      cell?.rightClick();
    } else {
      this.#intent = isRepeat ? 'chord' : 'open';
      if (cell?.isOpen && !isRepeat) this.#openCellClicked = cell;
    }
    this.#highlight(cell);
  }

  follow({ native }: WidgetMouseEvent): void {
    if (this.#intent) this.#highlight(this.input.cellUnder(native));
  }

  /** Of two buttons, the first to come up acts, and the second finds nothing left to do. */
  finish({ button, native }: WidgetMouseEvent): void {
    if (!button) return;
    const intent = this.#intent;
    const cell = this.input.cellUnder(native);
    this.cancel();
    if (cell && intent === 'open') this.input.click(cell);
    if (intent === 'chord') cell?.chord();
  }

  #highlight(cell: Cell | null): void {
    this.input.press(cell?.isOpen || this.#intent === 'open' ? cell : null);
  }
}
