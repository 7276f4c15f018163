import { openEdits } from '../../core/actions/open-edits.js';
import { BaseObject } from '../../core/base-object.js';
import { connectPrivate } from '../../core/connect-private.js';
import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import type { CellRange } from '../../core/models/model-change.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import { PersistentIndex } from '../../core/models/persistent-index.js';
import { guarded } from '../../core/report-error.js';
import { Signal } from '../../core/signal.js';
import { WidgetKeyEvent, type WidgetEvent } from '../../widget/events.js';
import { focusedIn, focusFirst, tabStopsIn } from '../../widget/focus.js';
import { keepKey } from '../../widget/kept-keys.js';
import { paintNow } from '../../widget/paint-queue.js';
import { isWidget } from '../../widget/parts.js';
import type { Widget } from '../../widget/widget.js';
import { LineEdit } from '../inputs/line-edit.js';
import { LinesEditor, TypeValidator } from './default-editors.js';
import type { StyledItemDelegate } from './styled-item-delegate.js';
import { plainText } from './value-text.js';

/** What one edit is made of. */
export interface Edit {
  readonly view: Widget;
  readonly model: AbstractTableModel;
  readonly index: ModelIndex;
  readonly delegate: StyledItemDelegate;
  /** What the delegate has made, and the element that it goes into. */
  readonly widget: Widget;
  readonly cell: HTMLElement;
}

/**
 * One edit of one cell, which ends when this is destroyed. It holds its own cell, and never asks
 * which is current, so what was typed reaches that item or none.
 */
export class CellEditor extends BaseObject {
  static override className = 'CellEditor';

  /** Tab, Up or Down was pressed, which the view may take to go on to another cell. */
  readonly moveRequested = new Signal<WidgetKeyEvent>(this);
  readonly widget: Widget;
  readonly cell: HTMLElement;
  readonly ignoresResize = true;
  readonly #view: Widget;
  readonly #model: AbstractTableModel;
  readonly #delegate: StyledItemDelegate;
  readonly #item = new PersistentIndex();
  #isOpen = true;
  #isStoring = false;
  /** Whether the user has done anything to the widget since it last agreed with the model. */
  #isTouched = false;

  constructor({ view, model, index, delegate, widget, cell }: Edit) {
    super(view);
    this.widget = widget;
    this.cell = cell;
    this.#view = view;
    this.#model = model;
    this.#delegate = delegate;
    this.#item.set(model, index);
    openEdits.add(this.#commit);
    this.#connect();

    widget.setParent(view);
    cell.toggleAttribute('data-edited', true);
    cell.append(widget);
    // A press on a caption or between two fields would otherwise focus the view, and end the edit.
    if (!widget.hasAttribute('tabindex')) widget.tabIndex = -1;
    if (!widget.matches('[aria-label]')) {
      const heading = plainText(model.headerData(index.column, 'Horizontal', 'Display'));
      widget.setAccessibleName(`${heading} ${index.row + 1}`);
    }
  }

  /** Where its item is now. */
  get index(): ModelIndex {
    return this.#item.index;
  }

  /** False from the moment that it begins to close. */
  get isOpen(): boolean {
    return this.#isOpen;
  }

  /** Shows the cell's value in the widget. */
  load(): void {
    if (this.#item.isValid) this.#delegate.setEditorData(this.widget, this.index, this.#model);
    this.#fitLines();
  }

  /** Gives the widget the focus. With `selects`, the next key replaces its text. */
  focus(selects = false): void {
    paintNow();
    if (!this.#isOpen) return;
    if (!selects && this.#field) this.#field.focus({ preventScroll: true });
    else if (!focusedIn(this.widget)) focusFirst(this.widget);
    if (selects) this.#field?.select();
  }

  /** Puts `text` in the place of the widget's, as if it were typed. */
  type(text: string): void {
    paintNow();
    const field = this.#field;
    if (!field) return;
    const typing = { inputType: 'insertText', data: text, bubbles: true, cancelable: true };
    // Not `select()`, which would take the focus from an input method.
    if (field.selectionStart !== null) field.setSelectionRange(0, field.value.length);
    if (!field.dispatchEvent(new InputEvent('beforeinput', typing))) return;
    field.value = text;
    field.dispatchEvent(new InputEvent('input', typing));
  }

  /** Stores the value and closes. Returns false, and stays open, if the text is not acceptable. */
  finish(): boolean {
    if (!this.#isOpen) return true;
    if (this.#item.isValid && !this.#checkText()) return false;
    this.#close(true);
    return true;
  }

  /** Closes, and stores nothing. */
  cancel(): void {
    if (this.#isOpen) this.#close(false);
  }

  cancelIfItemIsGone(): void {
    if (!this.#item.isValid) this.cancel();
  }

  override destroy(): void {
    this.#isOpen = false;
    this.#item.clear();
    openEdits.delete(this.#commit);
    if (!this.widget.isDestroyed) this.widget.destroy();
    super.destroy();
  }

  eventFilter(_widget: Widget, event: WidgetEvent): boolean {
    // The browser takes the focus from a closed dialog only after its slots have read the model.
    if (event.type === 'hide') this.finish();
    // A shortcut may be a button's, or an action's that only the new text enables.
    if (event instanceof WidgetKeyEvent && event.type === 'shortcut') {
      const hasModifier = event.modifiers.some((modifier) => modifier !== 'Shift');
      if (/^F(?!2$)\d+$/.test(event.key) || (hasModifier && event.key.length === 1)) this.#commit();
    }
    return false;
  }

  #connect(): void {
    const { widget } = this;
    for (const signal of ['rowsRemoved', 'layoutChanged', 'modelReset'] as const) {
      connectPrivate(this.#model, signal, this, () => this.cancelIfItemIsGone());
    }
    connectPrivate(this.#model, 'dataChanged', this, (cells) => this.#reload(cells));
    connectPrivate(this.#delegate, 'commitData', this, (editor) => {
      if (editor === widget) this.#commit();
    });
    connectPrivate(this.#delegate, 'closeEditor', this, (editor) => {
      if (editor === widget) this.cancel();
    });
    connectPrivate(widget, 'destroyed', this, () => this.cancel());
    widget.installEventFilter(this);
    widget.addEventListener('keydown', (native) => this.#keyDown(native));
    widget.addEventListener('focusout', (native) => this.#focusOut(native));
    widget.addEventListener('input', () => this.#textEdited());
    for (const type of ['input', 'keydown', 'pointerdown']) {
      widget.addEventListener(type, () => (this.#isTouched = true), true);
    }
  }

  // Storing

  /** Stores the value, and stays open. */
  readonly #commit = (): void => {
    if (this.#isOpen && this.#checkText()) this.#store();
  };

  #store(): void {
    if (this.#isStoring || !this.#item.isValid) return;
    this.#isStoring = true;
    guarded(() => this.#delegate.setModelData(this.widget, this.#model, this.index));
    this.#isStoring = this.#isTouched = false;
  }

  #close(stores: boolean): void {
    this.#isOpen = false;
    this.cell.removeAttribute('data-edited');
    // First, because a control such as a spin box settles its value as the focus leaves.
    if (focusedIn(this.widget)) this.#view.focus({ preventScroll: true });
    if (stores) this.#store();
    this.destroy();
  }

  /** A change by the program shows in the editor, but never in the place of the user's. */
  #reload({ topLeft, bottomRight }: CellRange): void {
    const { row, column } = this.index;
    const isInside =
      row >= topLeft.row &&
      row <= bottomRight.row &&
      column >= topLeft.column &&
      column <= bottomRight.column;
    if (!isInside || !this.#isOpen || this.#isTouched || this.#isStoring) return;
    this.load();
    if (focusedIn(this.widget)) this.#field?.select();
  }

  // The text field, if the widget is one or has one

  get #field(): HTMLInputElement | HTMLTextAreaElement | null {
    return this.widget.querySelector(
      'textarea, input[type=text], input[type=number], input[type=password], input:not([type])',
    );
  }

  /** As in Qt, a line edit's validator may mend the text, and else keeps it from being stored. */
  #checkText(): boolean {
    const { widget } = this;
    if (!(widget instanceof LineEdit) || widget.hasAcceptableInput) return true;
    const { validator, text } = widget;
    const mended = validator?.fixup(text) ?? text;
    if (validator?.validate(mended) === 'Acceptable') {
      widget.setText(mended);
      return true;
    }
    widget.setInvalid(true);
    if (validator instanceof TypeValidator) {
      widget.native.setCustomValidity(validator.advice);
      if (widget.hasFocus) widget.native.reportValidity();
    }
    return false;
  }

  #textEdited(): void {
    this.#fitLines();
    if (!(this.widget instanceof LineEdit) || !this.widget.native.ariaInvalid) return;
    this.widget.setInvalid(false);
    this.widget.native.setCustomValidity('');
  }

  /** Several lines hang below their cell, or stand above it where there is more room. */
  #fitLines(): void {
    const { widget } = this;
    if (!(widget instanceof LinesEditor)) return;
    const [view, cell] = [this.#view, this.cell].map((each) => each.getBoundingClientRect());
    widget.style.setProperty('--sk-lines', String(widget.blockCount));
    widget.toggleAttribute(
      'data-above',
      cell.top - view.top > view.bottom - cell.bottom + cell.height,
    );
  }

  // Input

  #focusOut({ relatedTarget }: FocusEvent): void {
    if (this.#owns(relatedTarget as Node | null)) return;
    // The user has gone to another window, perhaps to copy something, and will be back.
    if (focusedIn(this.widget)) this.#commit();
    else this.finish();
  }

  /** The widget's own dialogs and popups may be anywhere in the page. */
  #owns(node: Node | null): boolean {
    if (!node || node === this.widget) return node !== null;
    return this.#owns((isWidget(node) ? node.parentWidget : null) ?? node.parentNode);
  }

  /** Qt's delegate filters these keys out too, before the window's shortcuts can see them. */
  #keyDown(native: KeyboardEvent): void {
    const path = native.composedPath();
    const field = path[0] as HTMLElement;
    const target = path.find(isWidget) ?? this.widget;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Safari's mark on an input method's key.
    const isComposing = native.isComposing || native.keyCode === 229;
    const isInPopup =
      field.ariaExpanded === 'true' || this.widget.contains(field.closest('dialog'));
    if (isComposing || isInPopup || native.defaultPrevented) return;

    const event = new WidgetKeyEvent('keyPress', native);
    if (native.key === 'Tab') {
      if (this.#isLastStop(field, native.shiftKey)) this.moveRequested.emit(event);
      return;
    }
    if (native.key === 'Escape') this.cancel();
    else if (native.key === 'Enter' && !this.#startsLine(field, event)) {
      if (!(target instanceof LinesEditor)) target.sendEvent(event);
      this.finish();
    } else if (/^Arrow(Up|Down)$/.test(native.key) && this.widget instanceof LineEdit) {
      if (!target.sendEvent(event)) this.moveRequested.emit(event);
    } else return;
    native.preventDefault();
    keepKey(native);
  }

  #isLastStop(field: HTMLElement, isBackwards: boolean): boolean {
    const stops = tabStopsIn(this.widget);
    return !stops.includes(field) || field === stops.at(isBackwards ? 0 : -1);
  }

  /** As in Qt, a text edit that a delegate has made keeps Enter. Ctrl+Enter ends the edit there. */
  #startsLine(field: HTMLElement, { modifiers }: WidgetKeyEvent): boolean {
    if (this.widget instanceof LinesEditor) return modifiers.includes('Shift');
    return field.matches('textarea') && !modifiers.includes('Ctrl');
  }
}
