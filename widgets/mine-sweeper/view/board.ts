import { cellAfterKey, connect, Signal, Widget } from 'slotkit';
import type { Connection, WidgetEvent, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { BoardModel } from '../board-model.js';
import { blockAround, placeOf, type Grid, type Place } from '../engine/grid.js';
import styles from './board.css?inline';
import { CellGrid } from './cell-grid.js';
import type { CellFaces, CellMark } from './cell-state.js';
import { Cell } from './cell.js';
import { firstRegion, nearestIn, regionIncluding, type Region } from './regions.js';
import { ScrollWatcher } from './scroll-watcher.js';
import { englishTr, type GameTr } from './strings.js';
import { ViewFollower } from './view-follower.js';

/**
 * The grid of cells, which shows a `BoardModel`. Each cell reads its own clicks and keys. What spans
 * cells is the board's: a drag from one to another, the neighbours that a chord shows, the arrows.
 */
export class Board extends Widget {
  static override className = 'Board';
  static override styles = styles;

  /** Emitted for each new Cell widget, so connect it before the first `setModel()`. */
  readonly cellCreated = new Signal<Cell>(this);
  /** @internal */
  readonly modelChanged = new Signal<Grid>(this);
  /** Whether a button or a finger is holding cells down. */
  readonly pressedChanged = new Signal<boolean>(this);
  /** As the event filter of every cell, it spares the browser watching their sizes. */
  readonly ignoresResize = true;

  readonly #tr: GameTr;
  readonly #cells = new CellGrid(this, () => this.#createCell());
  readonly #scrolling = new ScrollWatcher(this);
  readonly #follower = new ViewFollower(this, () => this.#model);
  #model: BoardModel = { rows: 0, cols: 0, shownAt: () => '.' };
  #faces: CellFaces = {};
  #marks: ReadonlyMap<number, CellMark> = new Map();
  #chances: ArrayLike<number> | null = null;
  #isFlagMode = false;
  #isFrozen = false;
  #tabStop: Cell | undefined;
  /** The cell that has the press in progress, or had the last one. */
  #held: Cell | undefined;
  #heldConnection: Connection | null = null;
  #highlighted: Cell[] = [];
  #isPressed = false;

  constructor(parent: Widget | null = null, tr: GameTr = englishTr) {
    super(parent);
    this.#tr = tr;
    this.setAccessibleRole('grid');
    this.setAccessibleName(() => tr('board', { rows: this.#model.rows, cols: this.#model.cols }));
    connect(this.#scrolling, 'viewChanged', this.#follower, 'follow');
  }

  /** Shows `model`, and reads all its cells. */
  setModel(model: BoardModel): void {
    const isSameShape = model.rows === this.#model.rows && model.cols === this.#model.cols;
    this.#model = model;
    this.#held?.dropPress();
    this.setRegion(isSameShape ? this.region : firstRegion(model));
    this.update();
    this.modelChanged.emit(model);
  }

  /** Reads these cells from the model again. Each is given as `row * cols + col`. */
  updateCells(changes: readonly number[] | Int32Array): void {
    const { rows, cols } = this.region;
    if (changes.length > rows * cols) {
      this.#refreshAll();
      return;
    }
    for (const index of changes) {
      const place = placeOf(this.#model, index);
      this.#refresh(this.#cells.cellAt(place), place);
    }
  }

  /** Adds looks of your own to those of the mine game, under the keys that the model gives. */
  setFaces(faces: CellFaces): void {
    this.#faces = faces;
    this.#refreshAll();
  }

  /** Draws shapes over cells, given as `row * cols + col`, until the next call. */
  setMarks(marks: ReadonlyMap<number, CellMark>): void {
    this.#marks = marks;
    this.#refreshAll();
  }

  /**
   * Writes the chance of a mine on each closed cell, in per cent, until the next call. `chances`
   * holds a number from 0 to 1 for each cell, or NaN where it is unknown.
   */
  setChances(chances: ArrayLike<number> | null): void {
    this.#chances = chances;
    this.#refreshAll();
  }

  /** A frozen board highlights nothing under the pointer. */
  setFrozen(frozen: boolean): void {
    if (frozen === this.#isFrozen) return;
    this.#isFrozen = frozen;
    this.#cells.forEach((cell) => cell.setFrozen(frozen));
    if (frozen) this.#held?.dropPress();
    this.toggleAttribute('data-frozen', frozen);
  }

  /** In flag mode a click, a tap, Enter and Space mark a cell, and do not open it. */
  setFlagMode(flagMode: boolean): void {
    this.#isFlagMode = flagMode;
    this.#cells.forEach((cell) => cell.setFlagMode(flagMode));
  }

  /** The widget for a place. On a large board there is none for a place that is out of view. */
  cellAt(place: Place): Cell | undefined {
    return this.#cells.cellAt(place);
  }

  /** Scrolls the `ScrollArea` that holds the board, and never the page, if `place` is out of view. */
  ensureVisible(place: Place): void {
    this.#follower.scrollTo(place);
  }

  override focus(options?: FocusOptions): void {
    this.#tabStop?.focus(options);
  }

  /** `createElement()` forbids a constructor to set attributes, so they wait until here. */
  override connectedCallback(): void {
    this.part.add('board');
    this.#showShape();
    super.connectedCallback();
  }

  /** @internal */
  get region(): Region {
    return this.#cells.region;
  }

  /**
   * Chooses the cells that exist as widgets. The focus stays on its place, or as near as it can.
   * @internal
   */
  setRegion(region: Region): void {
    const current = nearestIn(region, this.#tabStop?.place ?? region);
    const hadFocus = this.hasFocusWithin;
    this.#cells.setRegion(region);
    this.#refreshAll();
    if (this.isConnected) this.#showShape();
    this.#setTabStop(this.cellAt(current));
    if (hadFocus) this.focus({ preventScroll: true });
  }

  /**
   * Scrolls the page too, until the cell is in view with `roomBelow` pixels under it.
   * @internal
   */
  scrollToCell(place: Place, roomBelow = 0): Cell | undefined {
    if (!this.cellAt(place)) this.setRegion(regionIncluding(this.region, place));
    const cell = this.cellAt(place);
    cell?.style.setProperty('scroll-margin-bottom', `${roomBelow}px`);
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return cell;
  }

  // Input

  /** Sees each cell's events first, and takes only those that are for another cell. */
  eventFilter(watched: Widget, event: WidgetEvent): boolean {
    if (event.type === 'focusIn') this.#setTabStop(watched as Cell);
    return event.type.startsWith('mouse') && this.#redirect(event as WidgetMouseEvent, watched);
  }

  /** At a cell's rounded corner a press misses the cell, and it and all that follows come here. */
  protected override mousePressEvent(event: WidgetMouseEvent): void {
    if (!this.#cellUnder(event) || !this.#redirect(event)) event.ignore();
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (!this.#redirect(event)) event.ignore();
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    if (!this.#redirect(event)) event.ignore();
  }

  protected override mouseCancelEvent(): void {
    this.#held?.dropPress();
  }

  /** Accepted, so that the browser shows no menu. */
  protected override contextMenuEvent(): void {}

  /** The cells ignore the keys that move, so those arrive here. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { row, col } = this.#tabStop?.place ?? this.region;
    const grid = { rowCount: this.#model.rows, columnCount: this.#model.cols };
    const to = cellAfterKey(event, { row, column: col }, grid);
    if (to) this.scrollToCell({ row: to.row, col: to.column })?.focus({ preventScroll: true });
    else event.ignore();
  }

  /**
   * As in Qt, all the events of a press go to the widget where it began. Here the press follows the
   * mouse from cell to cell. Returns whether `receiver` is to go without the event.
   */
  #redirect(event: WidgetMouseEvent, receiver?: Widget): boolean {
    const isPress = event.type === 'mousePress' || event.type === 'mouseDoubleClick';
    if (!isPress && !this.#held?.hasPress) return false;
    if (event.isTouch && this.#scrolling.touchStoppedFlick) {
      this.#held?.dropPress();
      return true;
    }
    if (isPress || !event.isTouch) this.#hold(this.#cellUnder(event));
    if (!this.#held || this.#held === receiver) return false;
    return this.#held.event(event);
  }

  #cellUnder({ globalPos }: WidgetMouseEvent): Cell | undefined {
    const root = this.getRootNode() as Document | ShadowRoot;
    const hit = root.elementFromPoint(globalPos.x, globalPos.y);
    if (!hit || !this.contains(hit)) return undefined;
    const cell =
      hit.closest<Cell>('.sk-cell') ??
      [...hit.querySelectorAll<Cell>('.sk-cell')].find((one) => one.hitButton(globalPos));
    return cell?.isEnabled ? cell : undefined;
  }

  #hold(cell: Cell | undefined): void {
    if (!cell || cell === this.#held) return;
    this.#heldConnection?.disconnect();
    this.#heldConnection = connect(cell, 'pressChanged', this, () => this.#showPress(cell));
    this.#held?.dropPress(cell);
    this.#held = cell;
  }

  /** A number that is held down shows where its mines may be: the cells that a chord would open. */
  #showPress(held: Cell): void {
    const around = held.isDown && held.isOpen && !this.#isFrozen ? this.#cellsAround(held) : [];
    for (const cell of this.#highlighted) cell.setHighlighted(false);
    this.#highlighted = around.filter((cell) => cell.canOpen);
    for (const cell of this.#highlighted) cell.setHighlighted(true);
    const isPressed = held.isSunken || this.#highlighted.length > 0;
    if (isPressed !== this.#isPressed) this.pressedChanged.emit((this.#isPressed = isPressed));
  }

  /** The grid is one stop for the Tab key: the cell that last had the focus. */
  #setTabStop(cell: Cell | undefined): void {
    if (cell === this.#tabStop) return;
    this.#tabStop?.setFocusPolicy('ClickFocus');
    cell?.setFocusPolicy('StrongFocus');
    this.#tabStop = cell;
  }

  // The cells

  #createCell(): Cell {
    const cell = new Cell(null, this.#tr);
    cell.role = 'gridcell';
    cell.setFocusPolicy('ClickFocus');
    cell.setFlagMode(this.#isFlagMode);
    cell.setFrozen(this.#isFrozen);
    cell.installEventFilter(this);
    this.cellCreated.emit(cell);
    return cell;
  }

  #refresh(cell: Cell | undefined, place: Place): void {
    const index = place.row * this.#model.cols + place.col;
    cell?.setFaces(this.#faces);
    cell?.display(place, this.#model.shownAt(index));
    cell?.annotate(this.#marks.get(index), this.#chances?.[index] ?? NaN);
  }

  #refreshAll(): void {
    this.#cells.forEach((cell, place) => this.#refresh(cell, place));
  }

  #showShape(): void {
    const { rows, cols } = this.#model;
    const { row, col, cols: regionCols } = this.region;
    this.ariaRowCount = String(rows);
    this.ariaColCount = String(cols);
    const shape = { rows, cols, 'first-row': row, 'first-col': col, 'region-cols': regionCols };
    for (const [name, count] of Object.entries(shape)) {
      this.style.setProperty(`--${name}`, String(count));
    }
  }

  #cellsAround({ place }: Cell): Cell[] {
    const model = this.#model;
    return blockAround(model, place.row * model.cols + place.col).flatMap(
      (index) => this.cellAt(placeOf(model, index)) ?? [],
    );
  }
}
