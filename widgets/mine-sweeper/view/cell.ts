import { Signal, Widget } from 'slotkit';
import type { Place } from '../engine/grid.js';
import { describeCell, stateOf, type CellState } from './cell-state.js';
import styles from './cell.css?inline';
import { drawIcon, ICONS } from './icons.js';
import { englishTr, type GameTr } from './strings.js';

/**
 * One square of the board. It shows what it is told, and knows nothing of mines or rules.
 *
 * A press can begin on one cell and end on another, so the board reads the mouse, and then calls
 * `click()`, `rightClick()` or `chord()` on the cell that was meant.
 */
export class Cell extends Widget {
  static override className = 'Cell';
  static override styles = styles;

  readonly clicked = new Signal<Place>(this);
  readonly rightClicked = new Signal<Place>(this);
  readonly chorded = new Signal<Place>(this);
  /** @internal */
  readonly focused = new Signal<Cell>(this);

  readonly #tr: GameTr;
  #place: Place = { row: 0, col: 0 };
  #shown = '.';
  #painted = '.';

  constructor(parent: Widget | null = null, tr: GameTr = englishTr) {
    super(parent);
    this.#tr = tr;
    this.setSizePolicy('Maximum', 'Preferred');
    this.role = 'gridcell';
    this.tabIndex = -1;
  }

  get place(): Place {
    return this.#place;
  }

  get state(): CellState {
    return stateOf(this.#shown);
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

  /** Makes this widget stand for the cell at `place`, which shows a character of a position. */
  display(place: Place, shown: string): void {
    const { row, col } = this.#place;
    if (place.row === row && place.col === col && shown === this.#shown) return;
    this.#place = place;
    this.#shown = shown;
    this.update();
  }

  /** @internal */
  setPressed(pressed: boolean): void {
    this.toggleAttribute('data-pressed', pressed);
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

  protected override focusInEvent(): void {
    this.focused.emit(this);
  }

  protected override paintEvent(): void {
    const { state, place } = this;
    this.setAttribute('data-row', String(place.row));
    this.setAttribute('data-col', String(place.col));
    this.setAttribute('data-state', state);
    this.setAttribute('part', `cell ${state}${state === 'number' ? ` n${this.#shown}` : ''}`);
    this.ariaColIndex = String(place.col + 1);
    this.ariaLabel = describeCell(this.#tr, place, this.#shown);
    if (this.#painted !== this.#shown) this.replaceChildren(...this.#content());
    this.#painted = this.#shown;
  }

  #content(): (Node | string)[] {
    const { state } = this;
    if (state === 'closed' || state === 'empty') return [];
    return [state === 'number' || state === 'question' ? this.#shown : drawIcon(ICONS[state])];
  }
}
