import { BaseObject, cellAfterKey, Signal, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { MouseButton, Widget, WidgetEvent } from 'slotkit';
import { clamp } from '../../../../common/engine/clamp.js';
import { lineBetween, type GridSize, type Place } from '../model/draft.js';
import type { Stroke } from '../model/tools.js';

/** An event filter on the grid, which turns the mouse, a finger and keys into strokes. */
export class PaintInput extends BaseObject {
  static override className = 'PaintInput';

  readonly draggingChanged = new Signal<boolean>(this);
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
  #drag: { last: Place; button: MouseButton } | null = null;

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
    if (event.type === 'keyRelease' && event.key === 'Shift' && !this.#drag)
      this.strokeEnded.emit();
    return event.type === 'keyPress' && this.#press(event);
  }

  /** A drag belongs to the button that began it, and the other buttons change nothing meanwhile. */
  #point(event: WidgetMouseEvent): boolean {
    const { type, button, isTouch } = event;
    const isPress = type === 'mousePress' || type === 'mouseDoubleClick';
    const drag = this.#drag;
    if (!drag) {
      if (isPress) this.#startDrag(event);
    } else if (type === 'mouseMove') {
      const place = this.#placeOf(event);
      const hasMoved = place.row !== drag.last.row || place.col !== drag.last.col;
      if (hasMoved) this.#paintTo(drag.last, place, drag.button === 'right');
      drag.last = place;
    } else if (type === 'mouseCancel' || (isPress && isTouch)) {
      this.#endDrag(isTouch);
    } else if (type === 'mouseRelease' && (button === drag.button || !event.isButtonDown)) {
      this.#endDrag(false);
    }
    return true;
  }

  #startDrag(event: WidgetMouseEvent): void {
    const { button, isTouch, native } = event;
    if (!button || button === 'middle' || (isTouch && !(native as PointerEvent).isPrimary)) return;
    const last = this.#placeOf(event);
    this.#drag = { last, button };
    this.draggingChanged.emit(true);
    this.#grid.focus({ preventScroll: true });
    this.#paintTo(last, last, button === 'right');
  }

  #endDrag(isCancelled: boolean): void {
    this.#drag = null;
    this[isCancelled ? 'strokeCancelled' : 'strokeEnded'].emit();
    this.draggingChanged.emit(false);
  }

  /** It may lie outside the grid, where a stroke paints nothing. */
  #placeOf(event: WidgetMouseEvent): Place {
    const { x, y } = event.positionIn(this.#grid);
    const { width, height } = this.#grid;
    const { rows, cols } = this.#size;
    return { row: Math.floor((y / height) * rows), col: Math.floor((x / width) * cols) };
  }

  #press(event: WidgetKeyEvent): boolean {
    const { keyName, native } = event;
    const { rows, cols } = this.#size;
    const from = this.#cursor;
    const grid = { rowCount: rows, columnCount: cols };
    const to = cellAfterKey(event, { row: from.row, column: from.col }, grid, { pageRows: rows });
    const erases = keyName === 'Delete' || keyName === 'Backspace';
    const paints = erases || keyName === 'Space' || keyName === 'Enter';
    if (to) {
      this.#moveCursor({ row: to.row, col: to.column });
      if (native.shiftKey) this.#paintTo(from, this.#cursor, false);
    } else if (paints && !native.ctrlKey && !native.metaKey && !native.altKey) {
      this.#paintTo(from, from, erases);
      this.strokeEnded.emit();
    } else return false;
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
