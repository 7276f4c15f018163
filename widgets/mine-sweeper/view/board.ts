import { connect, Signal, Widget, type WidgetKeyEvent } from 'slotkit';
import type { Changes } from '../engine/game.js';
import { blockAround, placeOf, type Grid, type Place } from '../engine/grid.js';
import type { BoardModel } from '../model.js';
import styles from './board.css?inline';
import { CellGrid, type Region } from './cell-grid.js';
import { Cell } from './cell.js';
import { placeAfterKey } from './key-moves.js';
import { MouseGestures } from './mouse-gestures.js';
import { firstRegion, nearestIn, regionIncluding } from './regions.js';
import { englishTr, type GameTr } from './strings.js';
import { TouchGestures } from './touch-gestures.js';

/** The grid of cells. It shows a `BoardModel`, and turns input into its cells' signals. */
export class Board extends Widget {
  static override className = 'Board';
  static override styles = styles;

  /** Emitted for each new Cell widget, so that its signals can be connected. */
  readonly cellCreated = new Signal<Cell>(this);
  /** @internal */
  readonly modelChanged = new Signal<Grid>(this);
  /**
   * The Cell widgets may stand for other places now.
   * @internal
   */
  readonly regionChanged = new Signal(this);
  /** Whether a button or a finger is holding cells down. */
  readonly pressedChanged = new Signal<boolean>(this);

  readonly #tr: GameTr;
  readonly #cells = new CellGrid(this, () => this.#createCell());
  readonly #gestures = [new MouseGestures(this), new TouchGestures(this)];
  #model: BoardModel = { rows: 0, cols: 0, mines: 0, shownAt: () => '.' };
  #tabStop: Cell | undefined;
  #pressed: Cell[] = [];
  #isFrozen = false;
  #isFlagMode = false;

  constructor(parent: Widget | null = null, tr: GameTr = englishTr) {
    super(parent);
    this.#tr = tr;
    this.role = 'grid';
    this.part.add('board');
    this.setAccessibleName(() => tr('board', { rows: this.#model.rows, cols: this.#model.cols }));
  }

  setModel(model: BoardModel): void {
    const isSameShape = model.rows === this.#model.rows && model.cols === this.#model.cols;
    this.#model = model;
    this.#cancelGestures();
    this.ariaRowCount = String(model.rows);
    this.ariaColCount = String(model.cols);
    this.style.setProperty('--rows', String(model.rows));
    this.style.setProperty('--cols', String(model.cols));
    this.setRegion(isSameShape ? this.region : firstRegion(model));
    this.update();
    this.modelChanged.emit(model);
  }

  /** Reads these cells from the model again. */
  updateCells(changes: Changes): void {
    const { rows, cols } = this.region;
    if (changes.length > rows * cols) {
      this.#cells.forEach((cell, place) => this.#refresh(cell, place));
      return;
    }
    for (const index of changes) {
      const place = placeOf(this.#model, index);
      this.#refresh(this.#cells.cellAt(place), place);
    }
  }

  /** A frozen board highlights nothing under the pointer. */
  setFrozen(frozen: boolean): void {
    this.#isFrozen = frozen;
    this.toggleAttribute('data-frozen', frozen);
    if (frozen) this.#cancelGestures();
  }

  /** In flag mode a click or a tap marks a cell, and does not open it. */
  setFlagMode(flagMode: boolean): void {
    this.#isFlagMode = flagMode;
  }

  /** The widget for a place. On a large board there is none for a place that is out of view. */
  cellAt(place: Place): Cell | undefined {
    return this.#cells.cellAt(place);
  }

  override focus(options?: FocusOptions): void {
    this.#tabStop?.focus(options);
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
    const hadFocus = this.matches(':focus-within');
    this.#cells.setRegion(region);
    this.#cells.forEach((cell, place) => this.#refresh(cell, place));
    this.setTabStop(this.cellAt(current));
    if (hadFocus) this.focus({ preventScroll: true });
    this.regionChanged.emit();
  }

  /**
   * Does what a plain click or tap on `cell` means in the present mode.
   * @internal
   */
  activate(cell: Cell): void {
    if (this.#isFlagMode && !cell.isOpen) cell.rightClick();
    else cell.click();
  }

  /**
   * Shows `cell` as held down: a closed cell itself, and an open one by where its mines may be.
   * @internal
   */
  press(cell: Cell | null): void {
    const wasPressed = this.#pressed.length > 0;
    for (const other of this.#pressed) other.setPressed(false);
    const held = !cell || this.#isFrozen ? [] : cell.isOpen ? this.#blockAround(cell) : [cell];
    this.#pressed = held.filter((other) => other.canOpen);
    for (const other of this.#pressed) other.setPressed(true);
    if (wasPressed !== this.#pressed.length > 0) this.pressedChanged.emit(!wasPressed);
  }

  /** @internal */
  cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
    const element = (this.getRootNode() as Document).elementFromPoint(clientX, clientY);
    return element instanceof Cell && this.contains(element) ? element : null;
  }

  /**
   * The grid is one stop for the Tab key: the cell that last had the focus.
   * @internal
   */
  setTabStop(cell: Cell | undefined): void {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    if (cell) cell.tabIndex = 0;
    this.#tabStop = cell;
  }

  /** The cells ignore keys, so those arrive here. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const cell = this.#tabStop;
    const { altKey, ctrlKey, metaKey, repeat } = event.native;
    const target = cell && !altKey && placeAfterKey(event, cell.place, this.#model);
    const key = altKey || ctrlKey || metaKey ? '' : event.keyName;
    if (target) this.moveFocus(target);
    else if (!cell || !['Enter', 'Space', 'F'].includes(key)) event.ignore();
    else if (repeat) return;
    else if (key === 'F') cell.rightClick();
    else if (cell.isOpen) cell.chord();
    else cell.click();
  }

  /** Accepted, so that the browser shows no menu. */
  protected override contextMenuEvent(): void {}

  #createCell(): Cell {
    const cell = new Cell(null, this.#tr);
    connect(cell, 'focused', this, 'setTabStop');
    this.cellCreated.emit(cell);
    return cell;
  }

  #refresh(cell: Cell | undefined, place: Place): void {
    cell?.display(place, this.#model.shownAt(place.row * this.#model.cols + place.col));
  }

  #blockAround({ place }: Cell): Cell[] {
    const model = this.#model;
    return blockAround(model, place.row * model.cols + place.col).flatMap(
      (index) => this.cellAt(placeOf(model, index)) ?? [],
    );
  }

  #cancelGestures(): void {
    for (const gestures of this.#gestures) gestures.cancel();
  }

  /** @internal */
  moveFocus(place: Place): void {
    if (!this.cellAt(place)) this.setRegion(regionIncluding(this.region, place));
    const cell = this.cellAt(place);
    cell?.focus({ preventScroll: true });
    cell?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
