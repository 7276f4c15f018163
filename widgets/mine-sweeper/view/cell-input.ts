import {
  BaseObject,
  Signal,
  WidgetMouseEvent,
  type Widget,
  type WidgetEvent,
  type WidgetKeyEvent,
} from 'slotkit';
import type { Cell } from './cell.js';
import { MouseGestures } from './mouse-gestures.js';
import { ScrollWatcher } from './scroll-watcher.js';
import { TouchGestures } from './touch-gestures.js';

/** Reads one kind of pointer, like Qt's `QGestureRecognizer`. */
export interface Gestures {
  begin(event: WidgetMouseEvent): void;
  follow(event: WidgetMouseEvent): void;
  finish(event: WidgetMouseEvent): void;
  /** Forgets the gesture in progress, so that its release does nothing. */
  cancel(): void;
}

/** Turns the input of one widget, a board or a single cell, into the signals of its cells. */
export class CellInput extends BaseObject {
  static override className = 'CellInput';

  readonly pressedChanged = new Signal<boolean>(this);
  readonly scrolling: ScrollWatcher;

  readonly #mouse: Gestures = new MouseGestures(this);
  readonly #touch: Gestures = new TouchGestures(this);
  #pressed: Cell[] = [];
  #isFrozen = false;
  #isFlagMode = false;

  constructor(
    private readonly widget: Widget,
    private readonly cellsAround: (cell: Cell) => Cell[],
  ) {
    super(widget);
    this.scrolling = new ScrollWatcher(widget);
  }

  setFrozen(frozen: boolean): void {
    this.#isFrozen = frozen;
    if (frozen) this.cancel();
  }

  setFlagMode(flagMode: boolean): void {
    this.#isFlagMode = flagMode;
  }

  cancel(): void {
    this.#mouse.cancel();
    this.#touch.cancel();
  }

  eventFilter(_watched: Widget, event: WidgetEvent): boolean {
    return event instanceof WidgetMouseEvent && this.readMouse(event);
  }

  /** Returns whether the event was one for the cells. */
  readMouse(event: WidgetMouseEvent): boolean {
    const gestures = event.isTouch ? this.#touch : this.#mouse;
    if (event.type === 'mousePress' || event.type === 'mouseDoubleClick') gestures.begin(event);
    else if (event.type === 'mouseMove') gestures.follow(event);
    else if (event.type === 'mouseRelease') gestures.finish(event);
    else if (event.type === 'mouseCancel') gestures.cancel();
    else return false;
    return true;
  }

  /** Enter and Space act as a tap, and F as a right click. Returns whether the key was one of them. */
  readKey({ keyName, native }: WidgetKeyEvent, cell: Cell): boolean {
    const hasModifier = native.altKey || native.ctrlKey || native.metaKey;
    if (hasModifier || !['Enter', 'Space', 'F'].includes(keyName)) return false;
    if (native.repeat) return true;
    if (keyName === 'F') cell.rightClick();
    else this.tap(cell);
    return true;
  }

  /** Does what a plain click on `cell` means in the present mode. */
  click(cell: Cell): void {
    if (this.#isFlagMode && !cell.isOpen) cell.rightClick();
    else cell.click();
  }

  /** A finger and a key have no second button, so on an open cell they chord. */
  tap(cell: Cell): void {
    if (cell.isOpen) cell.chord();
    else this.click(cell);
  }

  /**
   * Shows `cell` as held down: a closed cell itself, and an open one by where its mines may be.
   * `isLong` shows that letting go will mark it.
   */
  press(cell: Cell | null, isLong = false): void {
    const wasPressed = this.#pressed.length > 0;
    for (const other of this.#pressed) other.setPressed(false);
    const held = !cell || this.#isFrozen ? [] : cell.isOpen ? this.cellsAround(cell) : [cell];
    this.#pressed = held.filter((other) => isLong || other.canOpen);
    for (const other of this.#pressed) other.setPressed(true, isLong);
    if (wasPressed !== this.#pressed.length > 0) this.pressedChanged.emit(!wasPressed);
  }

  cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
    const root = this.widget.getRootNode() as Document | ShadowRoot;
    const hit = root.elementFromPoint(clientX, clientY);
    if (!hit || !this.widget.contains(hit)) return null;
    const isUnder = (cell: Cell): boolean => {
      const { left, right, top, bottom } = cell.getBoundingClientRect();
      return clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    };
    // At a cell's rounded corner, the browser finds the row behind it.
    const cell =
      hit.closest<Cell>('.sk-cell') ?? [...hit.querySelectorAll<Cell>('.sk-cell')].find(isUnder);
    return cell?.isEnabled ? cell : null;
  }
}
