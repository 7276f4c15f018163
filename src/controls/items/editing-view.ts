import { checkKeyword } from '../../core/check-keyword.js';
import { connectPrivate } from '../../core/connect-private.js';
import { isSameIndex, NO_INDEX, type ModelIndex } from '../../core/models/model-index.js';
import { htmlNode } from '../../widget/dom.js';
import { paintNow } from '../../widget/paint-queue.js';
import type { Widget } from '../../widget/widget.js';
import { SelectingView } from './selecting-view.js';
import { plainText } from './styled-item-delegate.js';

const TRIGGERS = ['NoEditTriggers', 'DoubleClicked', 'EditKeyPressed', 'AnyKeyPressed'] as const;

export type EditTrigger = (typeof TRIGGERS)[number];

/** The part of an item view that edits. The editor is a line of text in the current cell. */
export abstract class EditingView extends SelectingView {
  static override className = 'EditingView';

  #triggers: readonly EditTrigger[] = ['DoubleClicked', 'EditKeyPressed'];
  #editor: HTMLInputElement | null = null;
  #isClosing = false;

  constructor(parent: Widget | null = null) {
    super(parent);
    // An item that has been removed is the invalid index by now, so its text goes nowhere.
    connectPrivate(this.selectionModel, 'currentChanged', this, ({ previous }) =>
      this.closeEditor(previous),
    );
  }

  /** What lets the user edit. `EditKeyPressed` is F2, and `AnyKeyPressed` is typing. */
  setEditTriggers(triggers: EditTrigger | readonly EditTrigger[]): void {
    this.#triggers = [triggers].flat().map((each) => checkKeyword(each, 'edit trigger', TRIGGERS));
  }

  /** Makes the cell current and opens its editor, if it is editable and the view shows. */
  edit(index: ModelIndex): void {
    this.#openEditor(index);
  }

  /** @internal */
  protected get editor(): HTMLInputElement | null {
    return this.#editor;
  }

  /**
   * Edits the current cell if this trigger is on, and returns whether it does.
   * @internal
   */
  protected editOn(trigger: EditTrigger, typed?: string): boolean {
    return this.#triggers.includes(trigger) && this.#openEditor(this.currentIndex, typed);
  }

  /**
   * Gives the editor's text to the cell at `index`. With the invalid index it is dropped.
   * @internal
   */
  protected closeEditor(index: ModelIndex): void {
    const editor = this.#editor;
    if (!editor) return;
    this.#editor = this.editedCell = null;
    this.#isClosing = true;
    if (editor.matches(':focus')) this.focus({ preventScroll: true });
    this.#isClosing = false;
    editor.remove();
    this.update();
    // A line cannot hold all texts, such as those with line ends, so an untouched one is not stored.
    if (index.row < 0 || !editor.dataset.touched) return;
    const isNumber = typeof this.model?.data(index, 'Edit') === 'number';
    // Like Qt's spin box for such a cell, it takes nothing but a number.
    if (isNumber && !Number.isFinite(Number(editor.value.trim() || NaN))) return;
    this.model?.setData(index, isNumber ? Number(editor.value) : editor.value, 'Edit');
  }

  /** The focus that comes back from the editor makes no cell current. */
  protected override focusInEvent(): void {
    if (!this.#isClosing) super.focusInEvent();
  }

  #openEditor(index: ModelIndex, typed?: string): boolean {
    const { model } = this;
    if (!model || !this.isEnabled || model.index(index.row, index.column) === NO_INDEX)
      return false;
    const flags = model.flags(index);
    if (!flags.includes('ItemIsEditable') || !flags.includes('ItemIsEnabled')) return false;
    if (!isSameIndex(index, this.currentIndex)) this.setCurrentIndex(index);
    this.scrollToIndex(this.currentIndex);
    paintNow();
    const cell = this.cellAt(this.currentIndex);
    if (!cell || this.#editor) return false;

    const { row, column } = this.currentIndex;
    const editor = htmlNode('input', { autocomplete: 'off', enterkeyhint: 'done' });
    editor.ariaLabel = `${plainText(model.headerData(column, 'Horizontal', 'Display'))} ${row + 1}`;
    editor.value =
      typed ??
      plainText(model.data(this.currentIndex, 'Edit') ?? model.data(this.currentIndex, 'Display'));
    const touch = (): void => void (editor.dataset.touched = 'yes');
    if (typed) touch();
    editor.oninput = touch;
    editor.onblur = () => this.closeEditor(this.currentIndex);
    this.#editor = cell.appendChild(editor);
    this.editedCell = cell;
    editor.focus({ preventScroll: true });
    if (!typed) editor.select();
    this.update();
    return true;
  }
}
