import { connect, Signal, textOf, Timer, Widget } from 'slotkit';
import type { Point, WidgetKeyEvent, WidgetMouseEvent } from 'slotkit';
import type { Place } from '../engine/grid.js';
import markStyles from './cell-marks.css?inline';
import { describeCell, percentOf, stateOf } from './cell-state.js';
import type { CellFace, CellFaces, CellMark, CellState } from './cell-state.js';
import styles from './cell.css?inline';
import { drawIcon, ICONS } from './icons.js';
import { englishTr, type GameTr } from './strings.js';

const NO_FACES: CellFaces = {};
const LONG_PRESS_MS = 400;
/** A finger that moves further than this many pixels is dragging. */
const SLOP = 10;
/** The bits of `MouseEvent.buttons` for left and right. */
const BOTH_BUTTONS = 0b11;

/** What letting go will do. After `look` it does nothing: a right button marks as it goes down. */
type Intent = 'click' | 'chord' | 'look' | 'tap' | 'mark';

/**
 * One square of the board. It shows what it is told, and knows nothing of mines or rules. Like a
 * button, it reads the mouse, a finger and the keys, and says by a signal what they meant.
 */
export class Cell extends Widget {
  static override className = 'Cell';
  static override styles = styles + markStyles;

  readonly clicked = new Signal<Place>(this);
  readonly rightClicked = new Signal<Place>(this);
  readonly chorded = new Signal<Place>(this);
  /** @internal */
  readonly pressChanged = new Signal(this);

  readonly #tr: GameTr;
  #place: Place = { row: 0, col: 0 };
  #shown = '.';
  #faces = NO_FACES;
  #mark: CellMark | undefined;
  #chance = NaN;
  /** Most cells are closed and bare, and so can skip most of their painting. */
  #paintedContent: string | CellFace = '.';
  #isAnnotated = false;

  #isFlagMode = false;
  #isFrozen = false;
  #isHighlighted = false;
  /** `null` while no press is in progress. */
  #intent: Intent | null = null;
  #isDown = false;
  #touchedAt: Point = { x: 0, y: 0 };
  /** Browsers disagree on what a long press sends, so this timer alone decides. */
  #longPress: Timer | undefined;
  /** Whether the last press was a plain click while it was open: the start of a double click. */
  #awaitsSecondClick = false;

  constructor(parent: Widget | null = null, tr: GameTr = englishTr) {
    super(parent);
    this.#tr = tr;
    this.setSizePolicy('Maximum', 'Preferred');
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

  /** In flag mode a click, a tap, Enter and Space mark a closed cell, and do not open it. */
  setFlagMode(flagMode: boolean): void {
    this.#isFlagMode = flagMode;
  }

  /** A frozen cell does not sink under the pointer. */
  setFrozen(frozen: boolean): void {
    this.#isFrozen = frozen;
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

  // The press in progress

  /** @internal */
  get hasPress(): boolean {
    return this.#intent !== null;
  }

  /**
   * Whether the pointer of that press is on the cell, as with `QAbstractButton::isDown`.
   * @internal
   */
  get isDown(): boolean {
    return this.#isDown;
  }

  /**
   * Whether it looks held down, because letting go will open or mark it.
   * @internal
   */
  get isSunken(): boolean {
    if (!this.#isDown || this.#isFrozen) return false;
    if (this.#intent === 'mark') return !this.isOpen;
    return this.canOpen && (this.#intent === 'click' || this.#intent === 'tap');
  }

  /**
   * Makes it look held down for a neighbour's sake.
   * @internal
   */
  setHighlighted(highlighted: boolean): void {
    this.#isHighlighted = highlighted;
    this.#showPress();
  }

  /**
   * Ends the press, so that its release does nothing here. `heir` goes on with it.
   * @internal
   */
  dropPress(heir?: Cell): void {
    if (heir) heir.#intent = this.#intent;
    this.#longPress?.stop();
    this.#setPress(null, false);
  }

  /**
   * Whether a point of the viewport is on the cell, its rounded corners included.
   * @internal
   */
  hitButton({ x, y }: Point): boolean {
    const { left, right, top, bottom } = this.getBoundingClientRect();
    return x >= left && x < right && y >= top && y < bottom;
  }

  // Events

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    if (event.isTouch) this.#pressFinger(event);
    else if (event.button) this.#pressButton(event);
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    const { x, y } = event.globalPos;
    if (!this.#intent) event.ignore();
    else if (!event.isTouch) this.#setPress(this.#intent, this.hitButton({ x, y }));
    else if (Math.hypot(x - this.#touchedAt.x, y - this.#touchedAt.y) > SLOP) this.dropPress();
  }

  /** Of two buttons, the first to come up acts, and the second finds nothing left to do. */
  protected override mouseReleaseEvent({ button, isTouch, globalPos }: WidgetMouseEvent): void {
    if (!button && !isTouch) return;
    const intent = isTouch || this.hitButton(globalPos) ? this.#intent : null;
    this.dropPress();
    if (intent === 'click') this.#clickOrMark();
    else if (intent === 'chord') this.chord();
    else if (intent === 'tap') this.#tap();
    else if (intent === 'mark' && !this.isOpen) this.rightClick();
  }

  protected override mouseCancelEvent(): void {
    this.dropPress();
  }

  /** Accepted, so that the browser shows no menu. */
  protected override contextMenuEvent(): void {}

  /** Enter and Space act as a tap, and F as a right click. */
  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const { keyName, modifiers, isAutoRepeat } = event;
    const isPlain = modifiers.every((key) => key === 'Shift');
    if (!isPlain || !['Enter', 'Space', 'F'].includes(keyName)) event.ignore();
    else if (isAutoRepeat) return;
    else if (keyName === 'F') this.rightClick();
    else this.#tap();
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
    this.role ??= this.closest('[role=row]') ? 'gridcell' : 'button';
    this.ariaLabel = describeCell(this.#tr, place, shown, face && textOf(face.name));
    // A face's text can change with the language.
    if (face || shown !== this.#paintedContent) this.#paintContent(face);
    if (this.#isAnnotated || this.#mark || this.#chance >= 0) this.#paintAnnotations();
  }

  get #face(): CellFace | undefined {
    return Object.hasOwn(this.#faces, this.#shown) ? this.#faces[this.#shown] : undefined;
  }

  #pressButton({ button, native, globalPos }: WidgetMouseEvent): void {
    const isOnCell = this.hitButton(globalPos);
    const isSecondClick = native.detail > 1 && this.#awaitsSecondClick;
    this.#awaitsSecondClick = false;
    // The middle button would otherwise start the browser's scrolling.
    if (button === 'middle') native.preventDefault();

    if (button === 'middle' || (native.buttons & BOTH_BUTTONS) === BOTH_BUTTONS) {
      this.#setPress('chord', isOnCell);
    } else if (button === 'right' || native.ctrlKey) {
      this.#setPress('look', isOnCell);
      if (isOnCell) this.rightClick();
    } else {
      this.#awaitsSecondClick = this.isOpen && !isSecondClick;
      this.#setPress(isSecondClick ? 'chord' : 'click', isOnCell);
    }
  }

  /** A finger acts when it lifts, since until then it may still drag. A second one ends the press. */
  #pressFinger({ button, native, globalPos }: WidgetMouseEvent): void {
    this.dropPress();
    if (!(native as PointerEvent).isPrimary) return;
    this.#touchedAt = globalPos;
    // A pen has a button on its barrel.
    this.#setPress(button === 'right' ? 'mark' : 'tap', true);
    if (!this.#longPress) {
      this.#longPress = new Timer(this);
      this.#longPress.setSingleShot(true);
      connect(this.#longPress, 'timeout', this, () => this.#setPress('mark', true));
    }
    this.#longPress.start(LONG_PRESS_MS);
  }

  #setPress(intent: Intent | null, isDown: boolean): void {
    if (intent === this.#intent && isDown === this.#isDown) return;
    this.#intent = intent;
    this.#isDown = isDown;
    this.#showPress();
    this.pressChanged.emit();
  }

  #showPress(): void {
    const { isSunken } = this;
    this.toggleAttribute('data-pressed', isSunken || this.#isHighlighted);
    this.toggleAttribute('data-held', isSunken && this.#intent === 'mark');
  }

  #clickOrMark(): void {
    if (this.#isFlagMode && !this.isOpen) this.rightClick();
    else this.click();
  }

  /** A finger and a key have no second button, so on an open cell they chord. */
  #tap(): void {
    if (this.isOpen) this.chord();
    else this.#clickOrMark();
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
