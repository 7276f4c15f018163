import { connectPrivate } from '../connect-private.js';
import { disconnect } from '../connect.js';
import { AbstractTableModel, checkModel } from './abstract-table-model.js';
import { followRows, placesIn } from './follow-rows.js';
import { NO_INDEX } from './model-index.js';
import type { ItemFlag, ItemRole, ModelIndex, RowRange } from './model-index.js';
import { mergeSorted, type Compare } from './sorting.js';

/** Shows some rows of another model, in some order. A subclass says which. */
export abstract class AbstractProxyModel extends AbstractTableModel {
  static override className = 'AbstractProxyModel';

  #source: AbstractTableModel | null = null;
  /** The source's row for each row of the proxy. */
  #rows: number[] = [];
  #proxyRowOf = placesIn([], 0);

  protected abstract filterAcceptsRow(sourceRow: number): boolean;

  /**
   * The order of the source's rows, or `null` for their own. It may remember the data that it reads.
   * @internal
   */
  protected abstract rowOrder(): Compare<number> | null;

  get sourceModel(): AbstractTableModel | null {
    return this.#source;
  }

  setSourceModel(source: AbstractTableModel | null): void {
    checkModel(source);
    if (this.#source) disconnect(this.#source, null, this);
    this.#source = source;
    if (source) {
      followRows(source, this, (newRowOf, unseen) =>
        this.#follow(this.#rows.map(newRowOf), unseen),
      );
      connectPrivate(source, 'dataChanged', this, ({ topLeft, bottomRight }) => {
        this.#followData(topLeft, bottomRight);
      });
      connectPrivate(source, 'headerDataChanged', this, 'headerDataChanged');
      connectPrivate(source, 'modelReset', this, () => this.#reset());
      connectPrivate(source, 'destroyed', this, () => this.setSourceModel(null));
    }
    this.#reset();
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  get columnCount(): number {
    return this.#source?.columnCount ?? 0;
  }

  mapToSource({ row, column }: ModelIndex): ModelIndex {
    return row in this.#rows ? { row: this.#rows[row], column } : NO_INDEX;
  }

  /** The invalid index if the row is filtered out. */
  mapFromSource({ row, column }: ModelIndex): ModelIndex {
    return this.index(this.#proxyRowOf(row), column);
  }

  data(index: ModelIndex, role: ItemRole = 'Display'): unknown {
    return this.#sourceOf(index.row)?.data(this.mapToSource(index), role);
  }

  override setData(index: ModelIndex, value: unknown, role: ItemRole = 'Edit'): boolean {
    return this.#sourceOf(index.row)?.setData(this.mapToSource(index), value, role) ?? false;
  }

  override flags(index: ModelIndex): readonly ItemFlag[] {
    return this.#sourceOf(index.row)?.flags(this.mapToSource(index)) ?? [];
  }

  /** As in Qt, a row takes its heading with it. */
  override headerData(
    section: number,
    orientation: 'Horizontal' | 'Vertical',
    role: ItemRole = 'Display',
  ): unknown {
    const sourceSection = orientation === 'Vertical' ? (this.#rows[section] ?? section) : section;
    return this.#source?.headerData(sourceSection, orientation, role);
  }

  override insertRows(row: number, count: number): boolean {
    const source = this.#source;
    return (
      source?.insertRows(row === this.rowCount ? source.rowCount : this.#rows[row], count) ?? false
    );
  }

  override removeRows(row: number, count: number): boolean {
    if (!this.#sourceOf(row + count - 1) || !this.#sourceOf(row)) return false;
    // From the end, so that no removal renumbers a row that is still to go.
    const doomed = this.#rows.slice(row, row + count).sort((a, b) => b - a);
    return doomed.every((sourceRow) => this.#source?.removeRow(sourceRow));
  }

  /** Filters and sorts again. Call it when a subclass's own rule has changed. */
  invalidate(): void {
    this.#follow(this.#rows);
  }

  /** Call it when only the rule of `filterAcceptsRow()` has changed. It sorts no row again. */
  invalidateFilter(): void {
    const before = this.#rows;
    const rows = this.rowOrder()
      ? this.#arrange(
          before.filter((row) => this.filterAcceptsRow(row)),
          this.#allRows,
          (row) => this.#proxyRowOf(row) < 0,
        )
      : this.#arrange([], this.#allRows);
    this.#show(before, rows, true);
  }

  get #allRows(): RowRange {
    return { first: 0, last: (this.#source?.rowCount ?? 0) - 1 };
  }

  #sourceOf(row: number): AbstractTableModel | null {
    return row in this.#rows ? this.#source : null;
  }

  /** `kept`, which is in order, with those of the candidates that pass the filter put among it. */
  #arrange(
    kept: number[],
    { first, last }: RowRange,
    isCandidate?: (row: number) => boolean,
  ): number[] {
    const added: number[] = [];
    for (let row = first; row <= last; row++) {
      if ((!isCandidate || isCandidate(row)) && this.filterAcceptsRow(row)) added.push(row);
    }
    const compare = this.rowOrder();
    if (compare) added.sort(compare);
    return mergeSorted(kept, added, compare ?? ((a, b) => a - b));
  }

  #store(rows: number[]): void {
    this.#rows = rows;
    this.#proxyRowOf = placesIn(rows, this.#source?.rowCount ?? 0);
  }

  #reset(): void {
    this.#store(this.#arrange([], this.#allRows));
    this.endResetModel();
  }

  /** `before` is what the proxy showed, in the source's present numbering. */
  #follow(before: number[], unseen?: RowRange): void {
    const kept = unseen
      ? before.filter((row) => row >= 0 && (row < unseen.first || row > unseen.last))
      : [];
    this.#show(before, this.#arrange(kept, unseen ?? this.#allRows), unseen !== undefined);
  }

  #show(before: number[], rows: number[], mayBeBlock: boolean): void {
    this.#store(rows);
    if (mayBeBlock && this.#announceBlock(before, rows)) return;
    const proxyRowOf = this.#proxyRowOf;
    this.layoutChanged.emit((row) => proxyRowOf(before[row]));
  }

  /** If the lists differ by no more than one block of rows, announces that and returns true. */
  #announceBlock(before: number[], after: number[]): boolean {
    const [short, long] = before.length < after.length ? [before, after] : [after, before];
    const extra = long.length - short.length;
    let first = 0;
    while (first < short.length && short[first] === long[first]) first++;
    if (short.some((row, i) => i >= first && row !== long[i + extra])) return false;
    const signal = long === after ? this.rowsInserted : this.rowsRemoved;
    if (extra > 0) signal.emit({ first, last: first + extra - 1 });
    return true;
  }

  #followData(from: ModelIndex, to: ModelIndex): void {
    this.#follow(this.#rows, { first: from.row, last: to.row });
    const isChanged = (row: number): boolean => row >= from.row && row <= to.row;
    const topLeft = { row: this.#rows.findIndex(isChanged), column: from.column };
    const bottomRight = { row: this.#rows.findLastIndex(isChanged), column: to.column };
    if (topLeft.row >= 0) this.dataChanged.emit({ topLeft, bottomRight });
  }
}
