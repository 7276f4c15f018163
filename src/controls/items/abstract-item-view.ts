import { isSameIndex, NO_INDEX, type ModelIndex } from '../../core/models/model-index.js';
import { Signal } from '../../core/signal.js';
import type { WidgetKeyEvent, WidgetMouseEvent } from '../../widget/events.js';
import type { Widget } from '../../widget/widget.js';
import { EditingView } from './editing-view.js';
import type { Choice } from './selecting-view.js';
import { plainText } from './styled-item-delegate.js';

/** Letters typed within this many milliseconds of each other are searched for as one word. */
const SEARCH_PAUSE = 500;

export const choiceOf = (native: MouseEvent | KeyboardEvent): Choice => ({
  extends: native.shiftKey,
  toggles: native.ctrlKey || native.metaKey,
});

/** Qt's `QAbstractItemView`: the base of `ListView` and `TableView`, with their mouse and keys. */
export abstract class AbstractItemView extends EditingView {
  static override className = 'AbstractItemView';

  readonly clicked = new Signal<ModelIndex>(this);
  /** Also emitted for a second tap on the same cell. */
  readonly doubleClicked = new Signal<ModelIndex>(this);
  /** Enter, or a double click that opens no editor. Enter then goes on to the parent, as in Qt. */
  readonly activated = new Signal<ModelIndex>(this);
  /** What has pressed the view since it last lost the focus. */
  #pointer: 'mouse' | 'finger' | null = null;
  #isDragging = false;
  #tapped = NO_INDEX;
  #search = { text: '', time: 0 };

  constructor(parent: Widget | null = null) {
    super(parent);
    // The browser tells a tap from a scroll, and has moved the focus by the time of its click.
    this.addEventListener('click', (native) => this.#click(native));
  }

  /** Moves to the next row whose text starts with `search`, in any letter case. */
  keyboardSearch(search: string): void {
    const { model } = this;
    const column = Math.max(0, this.currentIndex.column);
    // A longer word may still fit the row that its first letter found.
    const start = Math.max(0, this.currentIndex.row + Number(search.length === 1));
    const wanted = search.toLowerCase();
    for (let i = 0; model && i < model.rowCount; i++) {
      const index = { row: (start + i) % model.rowCount, column };
      if (!plainText(model.data(index, 'Display')).toLowerCase().startsWith(wanted)) continue;
      this.choose(index, { isMove: true });
      return;
    }
  }

  /**
   * The cell to which a key moves the cursor, if it is such a key.
   * @internal
   */
  protected abstract moveCursor(event: WidgetKeyEvent): ModelIndex | null;

  // The mouse and the finger

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    const index = this.#indexUnder(event.native);
    const isLeft = event.button === 'left';
    this.#pointer = event.isTouch ? 'finger' : 'mouse';
    this.#isDragging = isLeft && !event.isTouch && index.row >= 0;
    if (!isLeft || index.row < 0) event.ignore();
    // A context menu is for the whole selection, if it opens inside it.
    if (event.isTouch || index.row < 0 || (!isLeft && this.selectionModel.isSelected(index)))
      return;
    this.choose(index, { ...choiceOf(event.native), keepsPlace: true });
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    this.#isDragging &&= event.isButtonDown;
    const index = this.#isDragging ? this.#indexUnder(event.native) : NO_INDEX;
    if (index.row < 0) event.ignore();
    else if (!isSameIndex(index, this.currentIndex) && !choiceOf(event.native).toggles) {
      this.choose(index, { extends: true, isMove: true });
    }
  }

  /** The enabled cell under the pointer, unless that is in the editor. */
  #indexUnder(native: MouseEvent): ModelIndex {
    const index = this.indexOfEvent(native);
    return this.#isUsable(index) && native.composedPath()[0] !== this.editor ? index : NO_INDEX;
  }

  #isUsable(index: ModelIndex): boolean {
    return this.isEnabled && index.row >= 0 && !!this.model?.flags(index).includes('ItemIsEnabled');
  }

  #click(native: MouseEvent): void {
    const index = this.#indexUnder(native);
    if (index.row < 0) return;
    // A click with no count comes from a screen reader or a script, and had no press.
    const isMouse = this.#pointer === 'mouse' && native.detail > 0;
    const isSecondTap = isSameIndex(index, this.#tapped) && isSameIndex(index, this.currentIndex);
    const isSecond = isMouse
      ? native.detail === 2
      : isSecondTap && this.selectionMode !== 'MultiSelection';
    this.#tapped = isMouse || isSecond ? NO_INDEX : index;
    if (isSecond) {
      this.doubleClicked.emit(index);
      if (!this.editOn('DoubleClicked')) this.activated.emit(index);
    } else {
      if (!isMouse) this.choose(index, choiceOf(native));
      this.clicked.emit(index);
    }
  }

  protected override focusInEvent(): void {
    if (!this.#pointer) super.focusInEvent();
  }

  protected override focusOutEvent(): void {
    if (!this.#isDragging) this.#pointer = null;
  }

  // The keyboard

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    const target = event.native.composedPath()[0];
    const isTaken =
      target === this ? this.#viewKey(event) : target === this.editor && this.#editorKey(event);
    if (!isTaken) event.ignore();
  }

  #viewKey(event: WidgetKeyEvent): boolean {
    const { key, keyName, native } = event;
    const choice = choiceOf(native);
    const index = this.moveCursor(event);
    if (index) this.choose(index, { ...choice, isMove: true });
    else if (key === 'F2') return this.editOn('EditKeyPressed');
    else if (key === ' ' && native.timeStamp - this.#search.time > SEARCH_PAUSE) {
      this.choose(this.currentIndex, choice);
    } else if (key === 'Enter') {
      if (this.#isUsable(this.currentIndex)) this.activated.emit(this.currentIndex);
      return false;
    } else if (choice.toggles && !native.altKey) {
      if (keyName !== 'A' || !this.selectsMany) return false;
      this.selectAll();
    } else if (key.length > 1 || (native.altKey && !choice.toggles)) return false;
    else if (!this.editOn('AnyKeyPressed', key)) this.#searchOn(native);
    return true;
  }

  #searchOn({ key, timeStamp: time }: KeyboardEvent): void {
    // One letter again and again steps through the rows that start with it.
    const goesOn = time - this.#search.time <= SEARCH_PAUSE && this.#search.text !== key;
    this.#search = { text: goesOn ? this.#search.text + key : key, time };
    this.keyboardSearch(this.#search.text);
  }

  #editorKey(event: WidgetKeyEvent): boolean {
    const { key, native } = event;
    const { row, column } = this.currentIndex;
    const step = native.shiftKey ? -1 : 1;
    const columns = this.shownColumns;
    const place = row * columns + column + step;
    const index =
      key === 'Tab'
        ? this.model?.index(Math.floor(place / columns), place % columns)
        : /^Arrow(Up|Down)/.test(key) && this.moveCursor(event);
    if (!index && key !== 'Enter' && key !== 'Escape') return false;
    // Moving first, because storing the text may sort the rows anew.
    if (index && index.row >= 0) this.choose(index, { isMove: true });
    this.closeEditor(key === 'Escape' ? NO_INDEX : this.currentIndex);
    if (key === 'Tab' && index !== NO_INDEX) {
      native.preventDefault();
      this.edit(this.currentIndex);
    }
    return true;
  }
}
