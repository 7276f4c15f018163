import { BaseObject } from '../base-object.js';
import { checkKeyword } from '../check-keyword.js';
import { Signal } from '../signal.js';
import type { AbstractTableModel } from './abstract-table-model.js';
import { CellSet, cellsOf, stripsBetween, type Strip } from './cell-set.js';
import type { ModelFollower } from './followers.js';
import { RESET, type ModelChange } from './model-change.js';
import { isSameIndex, NO_INDEX, READ_ONLY, type ModelIndex } from './model-index.js';

const COMMANDS = [
  'Select',
  'Deselect',
  'Toggle',
  'ClearAndSelect',
  'SelectCurrent',
  'NoUpdate',
] as const;

/** `SelectCurrent` takes back the command before it and then selects, as Shift does. */
export type SelectionCommand = (typeof COMMANDS)[number];

/** One cell, or the rectangle between two. */
export type ItemSelection = ModelIndex | readonly [ModelIndex, ModelIndex];

/** Each list goes row by row. A cell that has left the model has no index, and is in neither. */
export interface SelectionChange {
  readonly selected: ModelIndex[];
  readonly deselected: ModelIndex[];
}

/**
 * Qt's `QItemSelectionModel`: a view's current cell and selected cells. Both stay with their items
 * when rows are inserted, removed, sorted or filtered, and a mere change of number emits nothing.
 */
export class ItemSelectionModel extends BaseObject {
  static override className = 'ItemSelectionModel';

  /** If the current item was removed, `previous` is the invalid index. */
  readonly currentChanged = new Signal<{ current: ModelIndex; previous: ModelIndex }>(this);
  /** Emitted before `currentChanged`, and when both have been stored. */
  readonly selectionChanged = new Signal<SelectionChange>(this);
  /**
   * In a view with single selection, what to select when the current item has given way to `index`.
   * @internal
   */
  successorOf: ((index: ModelIndex) => ItemSelection) | null = null;
  readonly #follower: ModelFollower = {
    follow: (change) => this.#follow(change),
    announce: () => this.#announce(),
  };
  #model: AbstractTableModel | null = null;
  /** The model's count before its latest change. */
  #rowCount = 0;
  #current = NO_INDEX;
  readonly #selected = new CellSet();
  /** The cells that the latest command has changed. */
  #latest = new CellSet();
  // What the signals have yet to tell.
  #unannounced = new CellSet();
  #hasLostCells = false;
  /** The cell last announced as current, or `null` if that is gone. */
  #previous: ModelIndex | null = NO_INDEX;

  get currentIndex(): ModelIndex {
    return this.#current;
  }

  get hasSelection(): boolean {
    return !this.#selected.isEmpty;
  }

  /** Row by row, from the top. */
  get selectedIndexes(): ModelIndex[] {
    return this.#selectableIn(this.#selected.strips);
  }

  /** The first cell of each row that is selected whole. */
  get selectedRows(): ModelIndex[] {
    const last = (this.#model?.columnCount ?? 0) - 1;
    return this.selectedIndexes.filter(({ row }, i, cells) => cells.at(i + last)?.row === row);
  }

  isSelected(index: ModelIndex): boolean {
    return this.#selected.has(index) && this.#isSelectable(index);
  }

  /** `Toggle` goes by the first cell. A cell that the model lacks selects nothing. */
  select(selection: ItemSelection, command: SelectionCommand): void {
    this.#apply(selection, command);
    this.#announce();
  }

  /** Makes `index` current, and applies the command to it, or else to `selection`. */
  setCurrentIndex(
    index: ModelIndex,
    command: SelectionCommand,
    selection: ItemSelection = index,
  ): void {
    this.#apply(selection, command);
    this.#current = this.#valid(index);
    this.#announce();
  }

  clearSelection(): void {
    this.select(NO_INDEX, 'ClearAndSelect');
  }

  /** Clears the current cell too. */
  clear(): void {
    this.setCurrentIndex(NO_INDEX, 'ClearAndSelect');
  }

  /** @internal */
  setModel(model: AbstractTableModel | null): void {
    this.#model?.followers.delete(this.#follower);
    this.#model = model;
    model?.followers.add(this.#follower);
    this.#follow(RESET);
    this.#announce();
  }

  override destroy(): void {
    this.#model?.followers.delete(this.#follower);
    super.destroy();
  }

  #valid({ row, column }: ModelIndex): ModelIndex {
    return this.#model?.index(row, column) ?? NO_INDEX;
  }

  #isSelectable(index: ModelIndex): boolean {
    const flags = this.#valid(index) === NO_INDEX ? [] : this.#model?.flags(index);
    return READ_ONLY.every((flag) => flags?.includes(flag));
  }

  #selectableIn(strips: readonly Strip[]): ModelIndex[] {
    return cellsOf(strips).filter((index) => this.#isSelectable(index));
  }

  #apply(selection: ItemSelection, command: SelectionCommand): void {
    if (checkKeyword(command, 'selection command', COMMANDS) === 'NoUpdate') return;
    const corners = [selection].flat().map((corner) => this.#valid(corner));
    if (command === 'ClearAndSelect') this.#flip(this.#selected.strips);
    if (command === 'SelectCurrent') this.#flip(this.#latest.strips);
    this.#latest = new CellSet();
    if (corners.includes(NO_INDEX)) return;
    const [from, to = from] = corners;
    const deselects = command === 'Deselect' || (command === 'Toggle' && this.#selected.has(from));
    this.#flip(this.#selected.partsOf(stripsBetween(from, to), deselects));
  }

  #flip(strips: readonly Strip[]): void {
    for (const cells of [this.#selected, this.#latest, this.#unannounced]) cells.flip(strips);
  }

  #follow(change: ModelChange): void {
    if (change.kind === 'data') return;
    const { rowCount = 0, columnCount = 0 } = this.#model ?? {};
    const moved = ({ row, column }: ModelIndex): ModelIndex =>
      row < 0 ? NO_INDEX : this.#valid({ row: change.newRowOf(row), column });
    if (this.#selected.follow(change, columnCount)) this.#hasLostCells = true;
    this.#latest.follow(change, columnCount);
    this.#unannounced.follow(change, columnCount);
    if (this.#previous && this.#previous !== NO_INDEX) {
      const previous = moved(this.#previous);
      this.#previous = previous === NO_INDEX ? null : previous;
    }

    const before = this.#current;
    this.#current = moved(before);
    if (before !== NO_INDEX && this.#current === NO_INDEX && change.kind !== 'reset') {
      const column = Math.min(before.column, columnCount - 1);
      this.#current = this.#nearest(before.row, (row) => moved({ row, column }));
      if (this.successorOf) this.#apply(this.successorOf(this.#current), 'ClearAndSelect');
    }
    this.#rowCount = rowCount;
  }

  /** As in Qt, single selection prefers the next row that is left, and the others the one before. */
  #nearest(oldRow: number, moved: (oldRow: number) => ModelIndex): ModelIndex {
    for (const step of this.successorOf ? [1, -1] : [-1, 1]) {
      for (let row = oldRow; row >= 0 && row < this.#rowCount; row += step) {
        if (moved(row) !== NO_INDEX) return moved(row);
      }
    }
    return NO_INDEX;
  }

  #announce(): void {
    if (this.#hasLostCells || !this.#unannounced.isEmpty) {
      const change = this.#changeOf(this.#unannounced.strips);
      this.#hasLostCells = false;
      this.#unannounced = new CellSet();
      this.selectionChanged.emit(change);
    }
    // Read only now, because a slot of `selectionChanged` may have moved the cursor or the rows.
    const [current, previous] = [this.#current, this.#previous];
    this.#previous = current;
    if (previous && isSameIndex(current, previous)) return;
    this.currentChanged.emit({ current, previous: previous ?? NO_INDEX });
  }

  /** The lists are made when they are read, since Ctrl+A may select millions of cells. */
  #changeOf(flipped: readonly Strip[]): SelectionChange {
    const [selected, deselected] = [true, false].map((isIn) => {
      const strips = this.#selected.partsOf(flipped, isIn);
      let cells: ModelIndex[] | undefined;
      return () => (cells ??= this.#selectableIn(strips));
    });
    return {
      get selected() {
        return selected();
      },
      get deselected() {
        return deselected();
      },
    };
  }
}
