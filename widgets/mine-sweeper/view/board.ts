import { cellAfterKey, connect, Signal, Widget, type WidgetKeyEvent } from 'slotkit';
import type { BoardModel } from '../board-model.js';
import { blockAround, placeOf, type Grid, type Place } from '../engine/grid.js';
import styles from './board.css?inline';
import { CellGrid } from './cell-grid.js';
import { CellInput } from './cell-input.js';
import type { CellFaces, CellMark } from './cell-state.js';
import { Cell } from './cell.js';
import { firstRegion, nearestIn, regionIncluding, type Region } from './regions.js';
import { englishTr, type GameTr } from './strings.js';
import { ViewFollower } from './view-follower.js';

/** The grid of cells. It shows a `BoardModel`, and turns input into its cells' signals. */
export class Board extends Widget {
  static override className = 'Board';
  static override styles = styles;

  /** Emitted for each new Cell widget, so connect it before the first `setModel()`. */
  readonly cellCreated = new Signal<Cell>(this);
  /** @internal */
  readonly modelChanged = new Signal<Grid>(this);
  /** Whether a button or a finger is holding cells down. */
  readonly pressedChanged = new Signal<boolean>(this);

  readonly #tr: GameTr;
  readonly #cells = new CellGrid(this, () => this.#createCell());
  readonly #input = new CellInput(this, (cell) => this.#cellsAround(cell));
  readonly #follower = new ViewFollower(this, () => this.#model);
  #model: BoardModel = { rows: 0, cols: 0, shownAt: () => '.' };
  #faces: CellFaces = {};
  #marks: ReadonlyMap<number, CellMark> = new Map();
  #chances: ArrayLike<number> | null = null;
  #tabStop: Cell | undefined;

  constructor(parent: Widget | null = null, tr: GameTr = englishTr) {
    super(parent);
    this.#tr = tr;
    this.setAccessibleRole('grid');
    this.setAccessibleName(() => tr('board', { rows: this.#model.rows, cols: this.#model.cols }));
    this.installEventFilter(this.#input);
    connect(this.#input, 'pressedChanged', this, 'pressedChanged');
    connect(this.#input.scrolling, 'viewChanged', this.#follower, 'follow');
  }

  /** Shows `model`, and reads all its cells. */
  setModel(model: BoardModel): void {
    const isSameShape = model.rows === this.#model.rows && model.cols === this.#model.cols;
    this.#model = model;
    this.#input.cancel();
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
    this.#input.setFrozen(frozen);
    this.toggleAttribute('data-frozen', frozen);
  }

  /** In flag mode a click, a tap, Enter and Space mark a cell, and do not open it. */
  setFlagMode(flagMode: boolean): void {
    this.#input.setFlagMode(flagMode);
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

  /** The cells ignore keys, so those arrive here. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const cell = this.#tabStop;
    const { row, col } = cell?.place ?? this.region;
    const grid = { rowCount: this.#model.rows, columnCount: this.#model.cols };
    const target = cellAfterKey(event, { row, column: col }, grid);
    if (target)
      this.scrollToCell({ row: target.row, col: target.column })?.focus({ preventScroll: true });
    else if (!cell || !this.#input.readKey(event, cell)) event.ignore();
  }

  /** Accepted, so that the browser shows no menu. */
  protected override contextMenuEvent(): void {}

  /** The grid is one stop for the Tab key: the cell that last had the focus. */
  readonly #setTabStop = (cell: Cell | undefined): void => {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    if (cell) cell.tabIndex = 0;
    this.#tabStop = cell;
  };

  #createCell(): Cell {
    const cell = new Cell(null, this.#tr, this.#setTabStop);
    cell.role = 'gridcell';
    cell.tabIndex = -1;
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
