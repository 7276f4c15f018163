import { checkKeyword } from '../../core/check-keyword.js';
import { connectPrivate } from '../../core/connect-private.js';
import type { ItemSelection, SelectionCommand } from '../../core/models/item-selection-model.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import type { Widget } from '../../widget/widget.js';
import { ItemViewport } from './item-viewport.js';

const MODES = ['NoSelection', 'SingleSelection', 'MultiSelection', 'ExtendedSelection'] as const;
const BEHAVIORS = ['SelectItems', 'SelectRows'] as const;

export type SelectionMode = (typeof MODES)[number];
export type SelectionBehavior = (typeof BEHAVIORS)[number];

/** How the user chose a cell. */
export interface Choice {
  /** With Shift, or by dragging. */
  readonly extends?: boolean;
  /** With Ctrl, or with Command on a Mac. */
  readonly toggles?: boolean;
  /** With a key that moves the cursor, as against a click or Space. */
  readonly isMove?: boolean;
  /** Whether the view stays as it is scrolled. */
  readonly keepsPlace?: boolean;
}

/** The part of an item view that knows what choosing a cell selects. */
export abstract class SelectingView extends ItemViewport {
  static override className = 'SelectingView';

  #mode: SelectionMode = 'SingleSelection';
  #behavior: SelectionBehavior = 'SelectItems';
  #keepsPlace = false;

  constructor(parent: Widget | null = null) {
    super(parent);
    this.setSelectionMode(this.#mode);
    connectPrivate(this.selectionModel, 'currentChanged', this, () => {
      if (!this.#keepsPlace) this.scrollToIndex(this.currentIndex);
    });
  }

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

  /** Row by row, from the top. */
  get selectedIndexes(): ModelIndex[] {
    return this.selectionModel.selectedIndexes;
  }

  /** Acts as a click on the cell does. An index that the model lacks leaves none current. */
  setCurrentIndex(index: ModelIndex): void {
    this.choose(index, {});
  }

  /** Does nothing unless the mode allows several cells. */
  selectAll(): void {
    if (!this.selectsMany || !this.model) return;
    const last = { row: this.model.rowCount - 1, column: this.shownColumns - 1 };
    this.selectionModel.select([{ row: 0, column: 0 }, last], 'ClearAndSelect');
  }

  clearSelection(): void {
    this.selectionModel.clearSelection();
  }

  /** @internal */
  protected get selectsMany(): boolean {
    return this.#mode === 'MultiSelection' || this.#mode === 'ExtendedSelection';
  }

  /**
   * Makes `index` current, and selects it, or the cells from it to `far`, as the mode has it.
   * @internal
   */
  protected choose(index: ModelIndex, choice: Choice, far = index): void {
    const selection = this.selectionModel;
    const isRange =
      choice.extends && this.#mode === 'ExtendedSelection' && selection.anchor.row >= 0;
    if (!isRange) selection.anchor = this.model?.index(index.row, index.column) ?? selection.anchor;
    const command = isRange ? 'ClearAndSelect' : this.#commandFor(index, choice);
    const cells = isRange
      ? this.#span(selection.anchor, far)
      : this.#span(index, this.selectsMany ? far : index);
    this.#keepsPlace = choice.keepsPlace ?? false;
    selection.setCurrentIndex(index, command, cells);
    if (!this.#keepsPlace) this.scrollToIndex(this.currentIndex);
    this.#keepsPlace = false;
  }

  /** As in Qt, the first cell becomes current, though not selected. */
  protected override focusInEvent(): void {
    if (this.currentIndex.row >= 0) return;
    this.#keepsPlace = true;
    this.selectionModel.setCurrentIndex({ row: 0, column: 0 }, 'NoUpdate');
    this.selectionModel.anchor = this.currentIndex;
    this.#keepsPlace = false;
  }

  protected override paintEvent(): void {
    super.paintEvent();
    this.ariaMultiSelectable = String(this.selectsMany);
  }

  #commandFor(index: ModelIndex, { toggles, isMove }: Choice): SelectionCommand {
    if (this.#mode === 'NoSelection') return 'NoUpdate';
    if (this.#mode === 'MultiSelection' || (toggles && this.selectsMany)) {
      return isMove ? 'NoUpdate' : 'Toggle';
    }
    return toggles && !isMove && this.selectionModel.isSelected(index)
      ? 'Deselect'
      : 'ClearAndSelect';
  }

  #span(from: ModelIndex, to: ModelIndex): ItemSelection {
    if (this.#behavior === 'SelectItems') return [from, to];
    return [
      { row: from.row, column: 0 },
      { row: to.row, column: this.shownColumns - 1 },
    ];
  }
}
