import { checkKeyword } from '../../core/check-keyword.js';
import { connectPrivate } from '../../core/connect-private.js';
import { disconnect } from '../../core/connect.js';
import { checkModel, type AbstractTableModel } from '../../core/models/abstract-table-model.js';
import { ItemSelectionModel, type ItemSelection } from '../../core/models/item-selection-model.js';
import { isSameIndex, NO_INDEX, type ModelIndex } from '../../core/models/model-index.js';
import { PersistentIndex } from '../../core/models/persistent-index.js';
import { Signal } from '../../core/signal.js';
import type { WidgetEvent, WidgetKeyEvent, WidgetMouseEvent } from '../../widget/events.js';
import { paintNow } from '../../widget/paint-queue.js';
import type { Size } from '../../widget/size-policy.js';
import { setAttribute } from '../../widget/text.js';
import { Widget } from '../../widget/widget.js';
import { CellEditor } from './cell-editor.js';
import { toggleCheckState } from './check-state.js';
import { usableAfter, usableOnTheWay, type CursorGrid } from './cursor.js';
import { InputMethod } from './input-method.js';
import styles from './item-view.css?inline';
import { RowWindow } from './row-window.js';
import {
  BEHAVIORS,
  gestureOf,
  MODES,
  selectionCommand,
  selectsMany,
} from './selection-commands.js';
import type { Gesture, SelectionBehavior, SelectionMode } from './selection-commands.js';
import { StyledItemDelegate } from './styled-item-delegate.js';
import { plainText } from './value-text.js';
import { copyText, TypedWord, typesText } from './view-keys.js';

const TRIGGERS = [
  'NoEditTriggers',
  'CurrentChanged',
  'DoubleClicked',
  'SelectedClicked',
  'EditKeyPressed',
  'AnyKeyPressed',
  'AllEditTriggers',
] as const;

export type EditTrigger = (typeof TRIGGERS)[number];

const MODEL_SIGNALS = [
  'dataChanged',
  'headerDataChanged',
  'rowsInserted',
  'rowsRemoved',
  'layoutChanged',
  'modelReset',
] as const;

/** A click on a selected cell edits it only when it has not become a double click. */
const DOUBLE_CLICK_MS = 400;

/**
 * Qt's `QAbstractItemView`: the base of `ListView` and `TableView`. It turns input into work for its
 * three parts: the selection model, the window of rows in sight, and the editor.
 *
 * Any signal may run a slot that changes the model, so a cell that is needed afterwards is held as a
 * `PersistentIndex`.
 */
export abstract class AbstractItemView extends Widget {
  static override className = 'AbstractItemView';
  static override styles = styles;

  readonly clicked = new Signal<ModelIndex>(this);
  /** Also emitted for a second tap on the same cell. */
  readonly doubleClicked = new Signal<ModelIndex>(this);
  /** Enter, or a double click that opens no editor. Enter then goes on to the parent, as in Qt. */
  readonly activated = new Signal<ModelIndex>(this);

  /** The same object for as long as the view lives, whatever the model. */
  readonly selectionModel: ItemSelectionModel = new ItemSelectionModel(this);
  /** @internal */
  protected readonly rowWindow: RowWindow = new RowWindow(this, () => super.update());
  #editor: CellEditor | null = null;

  #model: AbstractTableModel | null = null;
  #delegate = new StyledItemDelegate();
  readonly #columnDelegates = new Map<number, StyledItemDelegate>();
  #mode: SelectionMode = 'SingleSelection';
  #behavior: SelectionBehavior = 'SelectItems';
  #triggers: readonly EditTrigger[] = ['DoubleClicked', 'EditKeyPressed'];

  /** Whether the cells that are built have to be filled again. */
  #isStale = true;
  /** What the next paint scrolls to: a cell, or else the row at one end. */
  readonly #toReveal = new PersistentIndex();
  #endToReveal: 'top' | 'bottom' | null = null;
  /** Whether the view stays as it is scrolled when another cell becomes current. */
  #keepsPlace = false;

  /** Where a selection with Shift starts. */
  readonly #anchor = new PersistentIndex();
  readonly #pressed = new PersistentIndex();
  /** What has pressed the view since it last lost the focus. */
  #press: { isTouch: boolean; isDragging: boolean; wasSelected: boolean } | null = null;
  #tapped = NO_INDEX;
  #editTimer: ReturnType<typeof setTimeout> | undefined;
  readonly #typedWord = new TypedWord();
  readonly #inputMethod = new InputMethod(this, () => this.#openOn('AnyKeyPressed'));

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSizePolicy('Expanding', 'Expanding');
    this.setFocusPolicy('StrongFocus');
    this.setSelectionMode(this.#mode);
    connectPrivate(this.selectionModel, 'selectionChanged', this, () => super.update());
    connectPrivate(this.selectionModel, 'currentChanged', this, () => this.#currentChanged());
    // The browser tells a tap from a scroll, and has moved the focus by the time of its click.
    this.addEventListener('click', (native) => this.#click(native));
  }

  override destroy(): void {
    clearTimeout(this.#editTimer);
    super.destroy();
    for (const cell of [this.#toReveal, this.#anchor, this.#pressed]) cell.clear();
  }

  // The model and the delegates

  get model(): AbstractTableModel | null {
    return this.#model;
  }

  /** The view does not own the model, so several can share one. */
  setModel(model: AbstractTableModel | null): void {
    checkModel(model);
    if (model === this.#model) return;
    this.#editor?.cancel();
    for (const cell of [this.#toReveal, this.#anchor, this.#pressed]) cell.clear();
    if (this.#model) disconnect(this.#model, null, this);
    this.#model = model;
    if (model) {
      for (const signal of MODEL_SIGNALS) connectPrivate(model, signal, this, () => this.update());
      connectPrivate(model, 'destroyed', this, () => this.setModel(null));
    }
    this.selectionModel.setModel(model);
    this.update();
  }

  get itemDelegate(): StyledItemDelegate {
    return this.#delegate;
  }

  setItemDelegate(delegate: StyledItemDelegate): void {
    this.#delegate = checkDelegate(delegate);
    this.update();
  }

  itemDelegateForColumn(column: number): StyledItemDelegate | null {
    return this.#columnDelegates.get(column) ?? null;
  }

  /** With `null`, the column goes back to the view's delegate. */
  setItemDelegateForColumn(column: number, delegate: StyledItemDelegate | null): void {
    if (delegate) this.#columnDelegates.set(column, checkDelegate(delegate));
    else this.#columnDelegates.delete(column);
    this.update();
  }

  #delegateFor({ column }: ModelIndex): StyledItemDelegate {
    return this.#columnDelegates.get(column) ?? this.#delegate;
  }

  #exists({ row, column }: ModelIndex): boolean {
    return column < this.shownColumns && (this.#model?.index(row, column) ?? NO_INDEX) !== NO_INDEX;
  }

  #isUsable(index: ModelIndex): boolean {
    return (
      this.isEnabled && this.#exists(index) && !!this.#model?.flags(index).includes('ItemIsEnabled')
    );
  }

  // Selecting

  get selectionMode(): SelectionMode {
    return this.#mode;
  }

  setSelectionMode(mode: SelectionMode): void {
    this.#mode = checkKeyword(mode, 'selection mode', MODES);
    this.selectionModel.successorOf =
      mode === 'SingleSelection' ? (index) => this.#span(index, index) : null;
    this.update();
  }

  get selectionBehavior(): SelectionBehavior {
    return this.#behavior;
  }

  setSelectionBehavior(behavior: SelectionBehavior): void {
    this.#behavior = checkKeyword(behavior, 'selection behavior', BEHAVIORS);
    this.update();
  }

  get currentIndex(): ModelIndex {
    return this.selectionModel.currentIndex;
  }

  /** Acts as a click on the cell does. An index that the model lacks leaves none current. */
  setCurrentIndex(index: ModelIndex): void {
    this.choose(index, { by: 'program' });
  }

  /** Row by row, from the top. */
  get selectedIndexes(): ModelIndex[] {
    return this.selectionModel.selectedIndexes;
  }

  /** Does nothing unless the mode allows several cells. */
  selectAll(): void {
    if (!selectsMany(this.#mode) || !this.#model) return;
    const last = { row: this.#model.rowCount - 1, column: this.shownColumns - 1 };
    this.selectionModel.select([{ row: 0, column: 0 }, last], 'ClearAndSelect');
  }

  clearSelection(): void {
    this.selectionModel.clearSelection();
  }

  /** Moves to the next row whose text starts with `search`, in any letter case. */
  keyboardSearch(search: string): void {
    const model = this.#model;
    const column = Math.max(0, this.currentIndex.column);
    // A longer word may still fit the row that its first letter found.
    const start = Math.max(0, this.currentIndex.row + Number(search.length === 1));
    const wanted = search.toLowerCase();
    for (let i = 0; model && i < model.rowCount; i++) {
      const index = { row: (start + i) % model.rowCount, column };
      const text = plainText(model.data(index, 'Display'));
      if (!text.toLowerCase().startsWith(wanted) || !this.#isUsable(index)) continue;
      this.choose(index, { by: 'cursorKey' });
      return;
    }
  }

  /**
   * Makes a cell current, and selects it, or its whole row or column, as the mode has it.
   * @internal
   */
  protected choose(chosen: ModelIndex, gesture: Gesture, whole?: 'row' | 'column'): void {
    // Storing an edit may sort the rows anew.
    const index = this.#editor
      ? PersistentIndex.through(this.#model, chosen, () => this.#finishEditUnlessOn(chosen))
      : chosen;
    const selection = this.selectionModel;
    const command = selectionCommand(this.#mode, gesture, selection.isSelected(index));
    const isRange = command === 'SelectCurrent';
    if (isRange && !this.#anchor.isValid) this.#anchor.set(this.#model, this.currentIndex);
    if (!this.#anchor.isValid || (!isRange && gesture.by !== 'space')) {
      this.#anchor.set(this.#model, index);
    }
    const from = isRange ? this.#anchor.index : index;
    this.#keepsPlace = gesture.by === 'click';
    selection.setCurrentIndex(
      index,
      command,
      this.#span(from, index, selectsMany(this.#mode) ? whole : undefined),
    );
    this.#keepsPlace = false;
    if (gesture.by !== 'click') this.scrollToIndex(this.currentIndex);
  }

  #span(from: ModelIndex, to: ModelIndex, whole?: 'row' | 'column'): ItemSelection {
    const lastRow = (this.#model?.rowCount ?? 0) - 1;
    if (whole === 'column')
      return [
        { ...from, row: 0 },
        { ...to, row: lastRow },
      ];
    if (!whole && this.#behavior === 'SelectItems') return [from, to];
    return [
      { ...from, column: 0 },
      { ...to, column: this.shownColumns - 1 },
    ];
  }

  #currentChanged(): void {
    super.update();
    if (!this.#keepsPlace) this.scrollToIndex(this.currentIndex);
    this.#finishEditUnlessOn(this.currentIndex);
    // Typing into a filter may change the current row, and must not go on in a cell.
    const { activeElement } = this.getRootNode() as Partial<Document>;
    if (!activeElement?.matches('input,textarea')) this.#editOn('CurrentChanged');
  }

  // Editing

  get editTriggers(): EditTrigger[] {
    return [...this.#triggers];
  }

  /** What lets the user edit. `EditKeyPressed` is F2, and `AnyKeyPressed` is typing. */
  setEditTriggers(triggers: EditTrigger | readonly EditTrigger[]): void {
    this.#triggers = [triggers].flat().map((each) => checkKeyword(each, 'edit trigger', TRIGGERS));
    this.update();
  }

  /** Makes the cell current and opens its editor, if it is editable and the view shows. */
  edit(index: ModelIndex): void {
    if (!this.#isEditable(index)) return;
    const cell = PersistentIndex.through(this.#model, index, () => {
      if (!isSameIndex(index, this.currentIndex)) this.setCurrentIndex(index);
    });
    this.#openEditor(cell)?.focus(true);
  }

  /** @internal */
  protected get isEditing(): boolean {
    return this.#editor?.isOpen ?? false;
  }

  #isEditable(index: ModelIndex): boolean {
    return this.#isUsable(index) && !!this.#model?.flags(index).includes('ItemIsEditable');
  }

  #hasTrigger(trigger: EditTrigger): boolean {
    return this.#triggers.includes(trigger) || this.#triggers.includes('AllEditTriggers');
  }

  /** Edits the cell if this trigger is on, and returns whether it does. */
  #editOn(trigger: EditTrigger, index = this.currentIndex): boolean {
    const editor = this.#openOn(trigger, index);
    editor?.focus(true);
    return editor !== null;
  }

  #openOn(trigger: EditTrigger, index = this.currentIndex): CellEditor | null {
    return this.#hasTrigger(trigger) ? this.#openEditor(index) : null;
  }

  #openEditor(wanted: ModelIndex): CellEditor | null {
    const model = this.#model;
    if (!model || !this.#isEditable(wanted) || !this.isVisible) return null;
    const index = PersistentIndex.through(model, wanted, () => {
      this.scrollToIndex(wanted);
      this.#finishEditUnlessOn(wanted);
      paintNow();
    });
    if (this.#editor?.isOpen) {
      if (isSameIndex(this.#editor.index, index)) return this.#editor;
      // An editor whose text cannot be stored has to be dealt with first.
      this.scrollToIndex(this.#editor.index);
      this.#editor.focus();
      return null;
    }
    const cell = model === this.#model ? this.rowWindow.cellAt(index) : undefined;
    const delegate = this.#delegateFor(index);
    const widget = cell && delegate.createEditor(this, index, model);
    if (!cell || widget === null) return null;
    if (!(widget instanceof Widget)) {
      throw new TypeError('createEditor() must return a Widget, or null for no editor.');
    }
    const editor = new CellEditor({ view: this, model, index, delegate, widget, cell });
    this.#editor = editor;
    connectPrivate(editor, 'moveRequested', this, (event) => this.#moveOnFrom(editor, event));
    connectPrivate(editor, 'destroyed', this, () => {
      if (this.#editor === editor) this.#editor = null;
      this.update();
    });
    this.update();
    try {
      editor.load();
    } catch (error) {
      // An editor that lacks the cell's value must not be stored over it.
      editor.cancel();
      throw error;
    }
    return editor;
  }

  #finishEditUnlessOn(index: ModelIndex): void {
    if (this.#editor && !isSameIndex(this.#editor.index, index)) this.#editor.finish();
  }

  /** Tab edits the next cell, and after the last one it leaves the view. Up and Down only move. */
  #moveOnFrom(editor: CellEditor, event: WidgetKeyEvent): void {
    const isTab = event.key === 'Tab';
    const step = event.native.shiftKey ? -1 : 1;
    const wanted = isTab
      ? usableAfter(this.#grid, editor.index, step)
      : this.#cursorAfter(event, editor.index);
    const next = PersistentIndex.through(this.#model, wanted ?? NO_INDEX, () => editor.finish());
    if (editor.isOpen || next !== NO_INDEX) event.native.preventDefault();
    if (editor.isOpen || next === NO_INDEX) return;
    const cell = PersistentIndex.through(this.#model, next, () =>
      this.choose(next, { by: 'cursorKey' }),
    );
    if (isTab && this.hasFocus) this.#openEditor(cell)?.focus(true);
  }

  // The mouse and the finger

  protected override mousePressEvent(event: WidgetMouseEvent): void {
    const { native, isTouch } = event;
    const index = this.#indexUnder(native);
    const isLeft = event.button === 'left';
    const wasSelected = this.selectionModel.isSelected(index);
    clearTimeout(this.#editTimer);
    this.#pressed.set(this.#model, index);
    this.#press = { isTouch, wasSelected, isDragging: isLeft && !isTouch && index.row >= 0 };
    if (!isLeft || index.row < 0) event.ignore();
    // A context menu is for the whole selection, if it opens inside it.
    if (isTouch || index.row < 0 || (!isLeft && wasSelected)) return;
    this.choose(index, gestureOf('click', native));
    // The browser is about to focus the view, which would close an editor that the press has opened.
    if (this.#editor?.widget.hasFocusWithin && isSameIndex(this.#editor.index, this.currentIndex)) {
      native.preventDefault();
    }
  }

  protected override mouseMoveEvent(event: WidgetMouseEvent): void {
    if (this.#press) this.#press.isDragging &&= event.isButtonDown && !this.isEditing;
    const index = this.#press?.isDragging ? this.#indexUnder(event.native) : NO_INDEX;
    if (index.row < 0) event.ignore();
    else if (!isSameIndex(index, this.currentIndex) && !event.modifiers.includes('Ctrl')) {
      this.choose(index, { by: 'drag' });
    }
  }

  /** A long press chooses its cell, as a right click does, before any handler opens a menu. */
  override sendEvent(event: WidgetEvent): boolean {
    if (event.type === 'contextMenu' && this.#pressed.isValid) {
      const { pointerType } = (event as WidgetMouseEvent).native as PointerEvent;
      const { index } = this.#pressed;
      if (/touch|pen/.test(pointerType) && !this.selectionModel.isSelected(index)) {
        this.choose(index, { by: 'click' });
      }
    }
    return super.sendEvent(event);
  }

  /** The enabled cell under the pointer, unless that is on the editor. */
  #indexUnder(native: MouseEvent): ModelIndex {
    const index = this.rowWindow.indexOf(native);
    const isOnEditor = this.#editor && native.composedPath().includes(this.#editor.widget);
    return this.#isUsable(index) && !isOnEditor ? index : NO_INDEX;
  }

  #click(native: MouseEvent): void {
    // A click with no count comes from a screen reader or a script, and had no press.
    const press = native.detail > 0 ? this.#press : null;
    const under = this.#indexUnder(native);
    // The press may have stored an edit, and so have sorted another item under the pointer.
    const cell = this.#pressed;
    if (!press) cell.set(this.#model, under);
    if (under === NO_INDEX || !cell.isValid || !this.#model) return;

    const isMouse = press?.isTouch === false;
    const isOnCheckBox = (native.composedPath()[0] as Element).matches('.sk--check');
    const isSecondTap = [this.#tapped, this.currentIndex].every((each) =>
      isSameIndex(each, cell.index),
    );
    const isSecond = isMouse ? native.detail === 2 : isSecondTap && this.#mode !== 'MultiSelection';
    this.#tapped = isMouse || isSecond || isOnCheckBox ? NO_INDEX : cell.index;
    if (isSecond && !isOnCheckBox) {
      this.doubleClicked.emit(cell.index);
      const edits =
        this.#editOn('DoubleClicked', cell.index) ||
        (!isMouse && this.#editOn('SelectedClicked', cell.index));
      if (!edits && this.#exists(cell.index)) this.activated.emit(cell.index);
      return;
    }
    const gesture = gestureOf('click', native);
    if (!isMouse) this.choose(cell.index, gesture);
    if (isOnCheckBox && this.#exists(cell.index)) toggleCheckState(this.#model, cell.index);
    if (this.#exists(cell.index)) this.clicked.emit(cell.index);
    if (press?.wasSelected && !isOnCheckBox && !gesture.withShift && !gesture.withCtrl) {
      this.#editSoon();
    }
  }

  #editSoon(): void {
    if (!this.#hasTrigger('SelectedClicked')) return;
    this.#editTimer = setTimeout(() => {
      const isStillThere = this.hasFocus && isSameIndex(this.#pressed.index, this.currentIndex);
      if (isStillThere) this.#editOn('SelectedClicked');
    }, DOUBLE_CLICK_MS);
  }

  // The keyboard

  /** As in Qt, the first cell becomes current, though not selected. */
  protected override focusInEvent(): void {
    if (this.#press || this.#editor || this.currentIndex.row >= 0) return;
    this.#keepsPlace = true;
    this.selectionModel.setCurrentIndex(usableAfter(this.#grid, NO_INDEX, 1), 'NoUpdate');
    this.#keepsPlace = false;
  }

  protected override focusOutEvent(): void {
    if (!this.#press?.isDragging) this.#press = null;
  }

  protected override keyPressEvent(event: WidgetKeyEvent): void {
    if (event.native.composedPath()[0] !== this || !this.#takeKey(event)) event.ignore();
  }

  #takeKey(event: WidgetKeyEvent): boolean {
    const { key, keyName, native } = event;
    const model = this.#model;
    const current = this.currentIndex;
    const next = this.#cursorAfter(event, current);
    const isCtrl = event.modifiers.join() === 'Ctrl';
    const editor = this.#editor?.isOpen ? this.#editor : null;
    if (!model) return false;
    if (next) {
      // A key that cannot move the cursor leaves the selection alone.
      if (next === NO_INDEX || isSameIndex(next, current)) this.scrollToIndex(current);
      else this.choose(next, gestureOf('cursorKey', native));
    } else if (key === 'Escape' && editor) editor.cancel();
    else if (key === 'Enter' && editor) {
      if (!editor.finish()) editor.focus();
    } else if (key === 'Enter') {
      if (this.#isUsable(current)) this.activated.emit(current);
      return false;
    } else if (key === 'F2') return this.#editOn('EditKeyPressed');
    else if (key === ' ' && !this.#typedWord.goesOnAt(native.timeStamp)) {
      if (this.#isUsable(current) && !toggleCheckState(model, current)) {
        this.choose(current, gestureOf('space', native));
      }
    } else if (isCtrl && keyName === 'A' && selectsMany(this.#mode)) this.selectAll();
    else if (isCtrl && keyName === 'C' && this.#exists(current)) {
      copyText(this.ownerDocument, plainText(model.data(current, 'Display')));
    } else if (typesText(event)) this.#type(native);
    else return false;
    return true;
  }

  #type(native: KeyboardEvent): void {
    if (this.#editOn('AnyKeyPressed')) this.#editor?.type(native.key);
    else if (!this.isEditing) this.keyboardSearch(this.#typedWord.add(native));
  }

  /**
   * The cell to which a key moves the cursor, if it is such a key.
   * @internal
   */
  protected abstract moveCursor(event: WidgetKeyEvent, from: ModelIndex): ModelIndex | null;

  #cursorAfter(event: WidgetKeyEvent, from: ModelIndex): ModelIndex | null {
    const to = this.moveCursor(event, from);
    return to && usableOnTheWay(this.#grid, from, to, event.key.startsWith('Arrow'));
  }

  get #grid(): CursorGrid {
    const rowCount = this.#model?.rowCount ?? 0;
    return { rowCount, columnCount: this.shownColumns, isUsable: (index) => this.#isUsable(index) };
  }

  // Scrolling and painting

  /** Qt's `scrollTo()`: scrolls as little as brings the cell into sight, once the view shows. */
  scrollToIndex(index: ModelIndex): void {
    if (index.row < 0 || this.isDestroyed) return;
    this.#toReveal.set(this.#model, index);
    this.#endToReveal = null;
    super.update();
  }

  scrollToTop(): void {
    this.#scrollToEnd('top');
  }

  scrollToBottom(): void {
    this.#scrollToEnd('bottom');
  }

  #scrollToEnd(end: 'top' | 'bottom'): void {
    this.#toReveal.clear();
    this.#endToReveal = end;
    super.update();
  }

  setAlternatingRowColors(enable: boolean): void {
    this.rowWindow.sheet.classList.toggle('sk--alternating', enable);
  }

  override sizeHint(): Size {
    return { width: 256, height: 192 };
  }

  /** Reads the cells in sight from the model again. */
  override update(): void {
    // Under a disabled parent, `Widget`'s constructor calls this before the field exists.
    if (#isStale in this) this.#isStale = true;
    super.update();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.rowWindow.watchSize(() => this.update());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.rowWindow.watchSize(() => this.update());
  }

  /**
   * How many columns the view shows.
   * @internal
   */
  protected abstract get shownColumns(): number;

  /**
   * How many rows of headings cover the top of the view.
   * @internal
   */
  protected abstract get headerRows(): number;

  /** @internal */
  protected get rowsInPage(): number {
    return Math.max(1, this.rowWindow.rowsInSight - this.headerRows);
  }

  /**
   * Gives a row and its cells their roles, and adds what is no cell.
   * @internal
   */
  protected abstract paintRow(element: HTMLElement, row: number, cells: HTMLElement[]): void;

  /**
   * The last step of painting, when the rows are in place.
   * @internal
   */
  protected abstract paintFrame(isStale: boolean, revealed: HTMLElement | undefined): void;

  protected override paintEvent(): void {
    // A slot may ask for a paint before the editor has heard that its row was removed.
    this.#editor?.cancelIfItemIsGone();
    const editor = this.#editor?.isOpen ? this.#editor : null;
    const isStale = this.#isStale;
    this.#isStale = false;
    const rowCount = this.#model?.rowCount ?? 0;
    const revealed = this.#toReveal.index;
    const ends = { top: 0, bottom: rowCount - 1 };
    const isSettled = this.rowWindow.paint({
      rowCount,
      columnCount: this.shownColumns,
      headerRows: this.headerRows,
      currentRow: this.currentIndex.row,
      edited: editor && { cell: editor.cell, row: editor.index.row },
      rowToReveal: this.#endToReveal ? ends[this.#endToReveal] : revealed.row,
      paintRow: (element, row, cells, isNew) => {
        cells.forEach((cell, column) => this.#paintCell(cell, { row, column }, isNew || isStale));
        this.paintRow(element, row, cells);
      },
    });
    if (isSettled) {
      this.#toReveal.clear();
      this.#endToReveal = null;
    }
    setAttribute(this, 'aria-activedescendant', this.rowWindow.cellAt(this.currentIndex)?.id ?? '');
    this.ariaMultiSelectable = String(selectsMany(this.#mode));
    this.#inputMethod.setEnabled(
      this.#hasTrigger('AnyKeyPressed') && this.#isEditable(this.currentIndex),
    );
    this.paintFrame(isStale, this.rowWindow.cellAt(revealed));
  }

  #paintCell(cell: HTMLElement, index: ModelIndex, mustFill: boolean): void {
    const model = this.#model;
    if (mustFill && model) {
      cell.id = `${this.rowWindow.sheet.id}-${index.row}-${index.column}`;
      const isEnabled = model.flags(index).includes('ItemIsEnabled');
      setAttribute(cell, 'aria-disabled', isEnabled ? '' : 'true');
      if (cell !== this.#editor?.cell) this.#delegateFor(index).paint(cell, index, model);
    }
    setAttribute(cell, 'aria-selected', String(this.selectionModel.isSelected(index)));
    cell.toggleAttribute('data-current', isSameIndex(index, this.currentIndex));
  }
}

function checkDelegate(delegate: StyledItemDelegate): StyledItemDelegate {
  if (delegate instanceof StyledItemDelegate) return delegate;
  throw new TypeError(
    'A delegate must be a StyledItemDelegate. Subclass it, and pass an instance.',
  );
}
