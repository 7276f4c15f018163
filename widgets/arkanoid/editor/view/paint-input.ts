import { BaseObject, Signal, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { Widget, WidgetEvent } from 'slotkit';
import { clamp } from '../../../common/engine/clamp.js';
import { lineBetween, type GridSize, type Place } from '../model/draft.js';
import type { Stroke } from '../model/tools.js';

/** Rows and columns to move by. The grid's edge stops the cursor. */
const MOVES: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

/** An event filter on the grid, which turns the mouse, a finger and keys into strokes. */
export class PaintInput extends BaseObject {
  static override className = 'PaintInput';

  readonly dragStarted = new Signal(this);
  readonly painted = new Signal<Stroke>(this);
  readonly strokeEnded = new Signal(this);
  /** The finger was the first of two, which came to scroll or zoom and not to paint. */
  readonly strokeCancelled = new Signal(this);
  readonly cursorMoved = new Signal(this);
  /** A key has moved the cursor, perhaps out of sight. */
  readonly cursorStepped = new Signal(this);
  readonly #grid: Widget;
  #size: GridSize = { rows: 1, cols: 1 };
  #cursor: Place = { row: 0, col: 0 };
  #drag: { last: Place; erases: boolean } | null = null;

  constructor(grid: Widget) {
    super(grid);
    this.#grid = grid;
    grid.installEventFilter(this);
  }

  get cursor(): Place {
    return this.#cursor;
  }

  setSize(size: GridSize): void {
    this.#size = size;
    this.#moveCursor(this.#cursor);
  }

  eventFilter(_grid: Widget, event: WidgetEvent): boolean {
    if (event instanceof WidgetMouseEvent) return this.#point(event);
    if (!(event instanceof WidgetKeyEvent)) return false;
    if (event.type === 'keyRelease' && event.key === 'Shift') this.strokeEnded.emit();
    return event.type === 'keyPress' && this.#press(event);
  }

  #point(event: WidgetMouseEvent): boolean {
    const { type, isTouch } = event;
    if (type === 'mousePress' || type === 'mouseDoubleClick') return this.#startDrag(event);
    if (type === 'mouseMove') this.#dragTo(this.#placeOf(event));
    if (type === 'mouseRelease' || type === 'mouseCancel') {
      this.#endDrag(type === 'mouseCancel' && isTouch);
    }
    return true;
  }

  #startDrag(event: WidgetMouseEvent): boolean {
    const { button, isTouch } = event;
    if (isTouch && this.#drag) {
      this.#endDrag(true);
    } else if (button === 'left' || button === 'right') {
      this.#endDrag(false);
      this.#drag = { last: this.#placeOf(event), erases: button === 'right' };
      this.dragStarted.emit();
      this.#grid.focus({ preventScroll: true });
      this.#paintTo(this.#drag.last, this.#drag.last, this.#drag.erases);
    }
    return true;
  }

  #dragTo(place: Place): void {
    const drag = this.#drag;
    if (!drag || (place.row === drag.last.row && place.col === drag.last.col)) return;
    this.#paintTo(drag.last, place, drag.erases);
    drag.last = place;
  }

  #endDrag(isCancelled: boolean): void {
    this.#drag = null;
    this[isCancelled ? 'strokeCancelled' : 'strokeEnded'].emit();
  }

  /** It may lie outside the grid, where a stroke paints nothing. */
  #placeOf(event: WidgetMouseEvent): Place {
    const { x, y } = event.positionIn(this.#grid);
    const { width, height } = this.#grid.getBoundingClientRect();
    const { rows, cols } = this.#size;
    return { row: Math.floor((y / height) * rows), col: Math.floor((x / width) * cols) };
  }

  #press({ keyName, native }: WidgetKeyEvent): boolean {
    if (native.ctrlKey || native.metaKey || native.altKey) return false;
    const move = MOVES[keyName];
    const erases = keyName === 'Delete' || keyName === 'Backspace';
    if (!move && !erases && keyName !== 'Space' && keyName !== 'Enter') return false;
    const from = this.#cursor;
    if (move) {
      this.#moveCursor({ row: from.row + move[0], col: from.col + move[1] });
      if (native.shiftKey) this.#paintTo(from, this.#cursor, false);
    } else {
      this.#paintTo(from, from, erases);
      this.strokeEnded.emit();
    }
    this.cursorStepped.emit();
    return true;
  }

  #paintTo(from: Place, to: Place, erases: boolean): void {
    this.#moveCursor(to);
    this.painted.emit({ places: lineBetween(from, to), erases });
  }

  #moveCursor({ row, col }: Place): void {
    const { rows, cols } = this.#size;
    this.#cursor = { row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1) };
    this.cursorMoved.emit();
  }
}
