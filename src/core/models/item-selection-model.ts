import { BaseObject } from '../base-object.js';
import { checkKeyword } from '../check-keyword.js';
import { connectPrivate } from '../connect-private.js';
import { disconnect } from '../connect.js';
import { Signal } from '../signal.js';
import type { AbstractTableModel } from './abstract-table-model.js';
import { cellsOf, countCells, covers, moveRanges, rangeBetween, without } from './cell-ranges.js';
import type { CellRange } from './cell-ranges.js';
import { followRows } from './follow-rows.js';
import { isSameIndex, NO_INDEX, READ_ONLY, type ModelIndex, type RowMap } from './model-index.js';

const COMMANDS = ['Select', 'Deselect', 'Toggle', 'ClearAndSelect', 'NoUpdate'] as const;

export type SelectionCommand = (typeof COMMANDS)[number];

/** One cell, or the rectangle between two. */
export type ItemSelection = ModelIndex | readonly [ModelIndex, ModelIndex];

/**
 * Qt's `QItemSelectionModel`: a view's current cell and selected cells. Both stay with their items
 * when rows are inserted, removed, sorted or filtered, and a mere change of number emits nothing.
 */
export class ItemSelectionModel extends BaseObject {
  static override className = 'ItemSelectionModel';

  /** If the current item was removed, `previous` is the invalid index. */
  readonly currentChanged = new Signal<{ current: ModelIndex; previous: ModelIndex }>(this);
  /** Emitted before `currentChanged`, and when both have been stored. */
  readonly selectionChanged = new Signal(this);
  /**
   * Where a selection with Shift starts.
   * @internal
   */
  anchor = NO_INDEX;
  /**
   * In a view with single selection, what to select when the current item has given way to `index`.
   * @internal
   */
  successorOf: ((index: ModelIndex) => ItemSelection) | null = null;
  #model: AbstractTableModel | null = null;
  #current = NO_INDEX;
  #ranges: CellRange[] = [];
  /** The model's count before its latest change. */
  #rowCount = 0;

  get currentIndex(): ModelIndex {
    return this.#current;
  }

  get hasSelection(): boolean {
    return this.#ranges.length > 0;
  }

  /** Row by row, from the top. */
  get selectedIndexes(): ModelIndex[] {
    return cellsOf(this.#ranges).filter((index) => this.#isSelectable(index));
  }

  /** The first cell of each row that is selected whole. */
  get selectedRows(): ModelIndex[] {
    const last = (this.#model?.columnCount ?? 0) - 1;
    return this.selectedIndexes.filter(({ row }, i, cells) => cells.at(i + last)?.row === row);
  }

  isSelected(index: ModelIndex): boolean {
    return covers(this.#ranges, index) && this.#isSelectable(index);
  }

  /** `Toggle` goes by the first cell. A cell that the model lacks selects nothing. */
  select(selection: ItemSelection, command: SelectionCommand): void {
    this.#store(this.#current, this.#rangesAfter(selection, command));
  }

  /** Makes `index` current, and applies the command to it, or else to `selection`. */
  setCurrentIndex(
    index: ModelIndex,
    command: SelectionCommand,
    selection: ItemSelection = index,
  ): void {
    this.#store(this.#valid(index), this.#rangesAfter(selection, command));
  }

  clearSelection(): void {
    this.#store(this.#current, []);
  }

  /** Clears the current cell too. */
  clear(): void {
    this.anchor = NO_INDEX;
    this.#store(NO_INDEX, []);
  }

  /** @internal */
  setModel(model: AbstractTableModel | null): void {
    if (this.#model) disconnect(this.#model, null, this);
    this.#model = model;
    const forget = (): void => this.#follow(() => -1);
    if (model) {
      followRows(model, this, (newRowOf) => this.#follow(newRowOf), connectPrivate);
      connectPrivate(model, 'modelReset', this, forget);
    }
    forget();
  }

  #valid({ row, column }: ModelIndex): ModelIndex {
    return this.#model?.index(row, column) ?? NO_INDEX;
  }

  #isSelectable(index: ModelIndex): boolean {
    return READ_ONLY.every((flag) => this.#model?.flags(index).includes(flag));
  }

  #rangesAfter(selection: ItemSelection, command: SelectionCommand): CellRange[] {
    checkKeyword(command, 'selection command', COMMANDS);
    const corners = [selection].flat().map((corner) => this.#valid(corner));
    const ranges = command === 'ClearAndSelect' ? [] : this.#ranges;
    if (command === 'NoUpdate' || corners.includes(NO_INDEX)) return ranges;
    const [from, to = from] = corners;
    const range = rangeBetween(from, to);
    const deselects = command === 'Deselect' || (command === 'Toggle' && covers(ranges, from));
    return without(ranges, range).concat(deselects ? [] : range);
  }

  #store(current: ModelIndex, ranges: CellRange[], hasLostCells = false): void {
    const [previous, before] = [this.#current, this.#ranges];
    this.#current = current;
    this.#ranges = ranges;
    // A command adds one range at the most, and it comes last.
    const added = ranges.at(-1);
    const count = countCells(before);
    const hasNewCells = added && count - countCells(without(before, added)) < countCells([added]);
    if (hasLostCells || hasNewCells || count !== countCells(ranges)) this.selectionChanged.emit();
    if (!isSameIndex(current, previous)) this.currentChanged.emit({ current, previous });
  }

  #follow(newRowOf: RowMap): void {
    const { rowCount = 0, columnCount = 0 } = this.#model ?? {};
    const moved = ({ row, column }: ModelIndex): ModelIndex =>
      row < 0 ? NO_INDEX : this.#valid({ row: newRowOf(row), column });
    const [before, cellCount] = [this.#current, countCells(this.#ranges)];
    this.#ranges = moveRanges(this.#ranges, newRowOf, columnCount);
    this.#current = moved(before);
    this.anchor = moved(this.anchor);

    const isLost = before.row >= 0 && this.#current === NO_INDEX;
    const column = Math.min(before.column, columnCount - 1);
    const current = isLost
      ? this.#nearest(before.row, (row) => moved({ row, column }))
      : this.#current;
    const successor = isLost && this.successorOf?.(current);
    const ranges = successor ? this.#rangesAfter(successor, 'ClearAndSelect') : this.#ranges;
    this.#rowCount = rowCount;
    this.#store(current, ranges, countCells(this.#ranges) !== cellCount);
    if (isLost && current === NO_INDEX) this.currentChanged.emit({ current, previous: NO_INDEX });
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
}
