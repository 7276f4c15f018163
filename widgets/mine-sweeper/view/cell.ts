import { Signal, textOf, Widget, type WidgetKeyEvent, type WidgetMouseEvent } from 'slotkit';
import type { Place } from '../engine/grid.js';
import { CellInput } from './cell-input.js';
import markStyles from './cell-marks.css?inline';
import {
  describeCell,
  percentOf,
  stateOf,
  type CellFace,
  type CellFaces,
  type CellMark,
  type CellState,
} from './cell-state.js';
import styles from './cell.css?inline';
import { drawIcon, ICONS } from './icons.js';
import { englishTr, type GameTr } from './strings.js';

const NO_FACES: CellFaces = {};

/**
 * One square of the board. It shows what it is told, and knows nothing of mines or rules.
 *
 * By itself it reads the mouse, a finger and the keys. On a `Board` a press can begin on one cell
 * and end on another, so the board reads them, and then calls `click()`, `rightClick()` or
 * `chord()` on the cell that was meant.
 */
export class Cell extends Widget {
  static override className = 'Cell';
  static override styles = styles + markStyles;

  readonly clicked = new Signal<Place>(this);
  readonly rightClicked = new Signal<Place>(this);
  readonly chorded = new Signal<Place>(this);

  readonly #tr: GameTr;
  readonly #tellFocus: ((cell: Cell) => void) | undefined;
  /** Only a cell that is on no board has its own. */
  readonly #input: CellInput | undefined;
  #place: Place = { row: 0, col: 0 };
  #shown = '.';
  #faces = NO_FACES;
  #mark: CellMark | undefined;
  #chance = NaN;
  /** Most cells are closed and bare, and so can skip most of their painting. */
  #paintedContent: string | CellFace = '.';
  #isAnnotated = false;

  constructor(
    parent: Widget | null = null,
    tr: GameTr = englishTr,
    /** @internal */
    tellBoardOfFocus?: (cell: Cell) => void,
  ) {
    super(parent);
    this.#tr = tr;
    this.#tellFocus = tellBoardOfFocus;
    this.setSizePolicy('Maximum', 'Preferred');
    if (tellBoardOfFocus) return;
    this.#input = new CellInput(this, () => []);
    this.setFocusPolicy('StrongFocus');
  }

  get place(): Place {
    return this.#place;
  }

  get state(): CellState {
    return this.#face ? 'closed' : stateOf(this.#shown);
  }

  /** @internal */
  get isOpen(): boolean {
    return this.state === 'number' || this.state === 'empty';
  }

  /**
   * Whether a click would open it.
   * @internal
   */
  get canOpen(): boolean {
    return this.state === 'closed' || this.state === 'question';
  }

  /**
   * Makes this widget stand for the cell at `place`, which shows a character of a position or the
   * key of a face.
   */
  display(place: Place, shown: string): void {
    const { row, col } = this.#place;
    if (place.row === row && place.col === col && shown === this.#shown) return;
    this.#place = place;
    this.#shown = shown;
    this.update();
  }

  /** Adds looks of your own to those of the mine game. A `Board` gives its cells its own. */
  setFaces(faces: CellFaces): void {
    if (faces === this.#faces) return;
    this.#faces = faces;
    this.update();
  }

  /**
   * `chance` is NaN for none.
   * @internal
   */
  annotate(mark: CellMark | undefined, chance: number): void {
    if (mark === this.#mark && Object.is(chance, this.#chance)) return;
    this.#mark = mark;
    this.#chance = chance;
    this.update();
  }

  /** @internal */
  setPressed(pressed: boolean, isLong = false): void {
    this.toggleAttribute('data-pressed', pressed);
    this.toggleAttribute('data-held', isLong);
  }

  override click(): void {
    this.clicked.emit(this.#place);
  }

  rightClick(): void {
    this.rightClicked.emit(this.#place);
  }

  chord(): void {
    this.chorded.emit(this.#place);
  }

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    this.#read(event);
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    this.#read(event);
  }

  protected override mouseReleaseEvent(event: WidgetMouseEvent): void {
    this.#read(event);
  }

  protected override mouseCancelEvent(event: WidgetMouseEvent): void {
    this.#read(event);
  }

  /** Accepted, so that the browser shows no menu. */
  protected override contextMenuEvent(): void {}

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (!this.#input?.readKey(event, this)) event.ignore();
  }

  protected override focusInEvent(): void {
    this.#tellFocus?.(this);
  }

  protected override paintEvent(): void {
    const place = this.#place;
    const shown = this.#shown;
    const face = this.#face;
    const state = face ? 'closed' : stateOf(shown);
    const detail = face ? ` ${shown}` : state === 'number' ? ` n${shown}` : '';
    this.setAttribute('data-row', String(place.row));
    this.setAttribute('data-col', String(place.col));
    this.setAttribute('data-state', state);
    this.setAttribute('part', `cell ${state}${detail}`);
    if (this.#input) this.role ??= this.closest('[role=row]') ? 'gridcell' : 'button';
    else this.ariaColIndex = String(place.col + 1);
    this.ariaLabel = describeCell(this.#tr, place, shown, face && textOf(face.name));
    // A face's text can change with the language.
    if (face || shown !== this.#paintedContent) this.#paintContent(face);
    if (this.#isAnnotated || this.#mark || this.#chance >= 0) this.#paintAnnotations();
  }

  get #face(): CellFace | undefined {
    return Object.hasOwn(this.#faces, this.#shown) ? this.#faces[this.#shown] : undefined;
  }

  /** What a cell on a board ignores goes on to the board. */
  #read(event: WidgetMouseEvent): void {
    if (!this.#input?.readMouse(event)) event.ignore();
  }

  #paintContent(face: CellFace | undefined): void {
    const { state } = this;
    if (face) this.textContent = textOf(face.text ?? '');
    else if (state === 'closed' || state === 'empty') this.textContent = '';
    else if (state === 'number' || state === 'question') this.textContent = this.#shown;
    else this.replaceChildren(drawIcon(ICONS[state]));
    this.toggleAttribute('data-face', !!face);
    this.style.setProperty('--closed', face?.color ?? null);
    this.#paintedContent = face ?? this.#shown;
  }

  #paintAnnotations(): void {
    const percent = this.#chance >= 0 && !this.isOpen ? percentOf(this.#chance) : '';
    const attributes = {
      'data-hint': this.#mark,
      'data-chance': percent,
      'aria-description': percent && this.#tr('risk', { chance: `${percent}%` }),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value) this.setAttribute(name, value);
      else this.removeAttribute(name);
    }
    this.#isAnnotated = !!(this.#mark ?? percent);
  }
}
