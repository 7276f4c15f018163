import { connectPrivate } from '../connect-private.js';
import { disconnect } from '../connect.js';
import { AbstractTableModel, checkModel } from './abstract-table-model.js';
import { emitToSlots, type ModelFollower } from './followers.js';
import { dataChange, isGuess, placesIn, RESET, spliceChange } from './model-change.js';
import type { CellRange, ModelChange } from './model-change.js';
import { NO_INDEX } from './model-index.js';
import type { ItemFlag, ItemRole, ModelIndex, RowRange } from './model-index.js';
import { mergeSorted, type Compare } from './sorting.js';

/** The ways to tell of other rows. Each can stand for those before it. */
const KINDS = ['splice', 'layout', 'reset'] as const;

type RowsKind = (typeof KINDS)[number];

/** What the proxy's slots have yet to hear of. Its rows are the source's, as they are numbered now. */
interface News {
  /** The rows that they last heard of, and the way from those to the present ones. */
  rows?: { before: number[]; change: ModelChange };
  cells?: CellRange;
}

/** Shows some rows of another model, in some order. A subclass says which. */
export abstract class AbstractProxyModel extends AbstractTableModel {
  static override className = 'AbstractProxyModel';

  #source: AbstractTableModel | null = null;
  /** The source's row for each row of the proxy. */
  #rows: number[] = [];
  #proxyRowOf = placesIn([], 0);
  readonly #news: News = {};
  readonly #follower: ModelFollower = {
    follow: (change) => this.#follow(change),
    announce: () => this.#announce(),
  };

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
    this.#source?.followers.delete(this.#follower);
    this.#source = source;
    if (source) {
      source.followers.add(this.#follower);
      connectPrivate(source, 'headerDataChanged', this, 'headerDataChanged');
      connectPrivate(source, 'destroyed', this, () => this.setSourceModel(null));
    }
    this.#follow(RESET);
    this.#announce();
  }

  override destroy(): void {
    this.#source?.followers.delete(this.#follower);
    super.destroy();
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
    const source = this.#source;
    // Each removal renumbers the rows that are still to go, and so may the slots that it calls.
    let doomed = this.#rows.slice(row, row + count).sort((a, b) => a - b);
    const follower: ModelFollower = {
      follow: ({ newRowOf }) => (doomed = doomed.map(newRowOf).filter((each) => each >= 0)),
    };
    source?.followers.add(follower);
    try {
      for (let next = doomed.pop(); next !== undefined; next = doomed.pop()) {
        if (!source?.removeRow(next)) return false;
      }
      return true;
    } finally {
      source?.followers.delete(follower);
    }
  }

  /** Filters and sorts again. Call it when a subclass's own rule has changed. */
  invalidate(): void {
    this.#show(this.#rows, this.#arrange([], this.#allRows), 'layout');
    this.#announce();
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
    this.#show(before, rows, 'splice');
    this.#announce();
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

  #follow(change: ModelChange): void {
    const news = this.#news;
    if (change.kind === 'data') {
      this.#followData(change);
      return;
    }
    const renumber = (rows: number[]): number[] =>
      rows.map((row) => (row < 0 ? row : change.newRowOf(row)));
    if (news.rows) news.rows.before = renumber(news.rows.before);
    if (news.cells) news.cells = this.#allCells;
    const before = renumber(this.#rows);
    if (change.kind === 'splice') {
      const kept = before.filter((row) => row >= 0);
      const added = { first: change.row, last: change.row + change.inserted - 1 };
      this.#show(before, this.#arrange(kept, added), 'splice');
    } else this.#show(before, this.#arrange([], this.#allRows), change.kind, isGuess(change));
  }

  #followData(cells: CellRange): void {
    const changed = { first: cells.topLeft.row, last: cells.bottomRight.row };
    // The invalid index, or a corner beyond the end, names no row.
    changed.first = Math.max(changed.first, 0);
    changed.last = Math.min(changed.last, this.#allRows.last);
    const kept = this.#rows.filter((row) => row < changed.first || row > changed.last);
    this.#show(this.#rows, this.#arrange(kept, changed), 'splice');
    this.#news.cells = this.#news.cells ? this.#allCells : cells;
    const shown = this.#cellsFromSource(cells);
    if (shown) this.followers.follow(dataChange(shown));
  }

  /**
   * Goes from `before` to `rows`, both in the source's present numbering. Its own followers learn of
   * that at once, and its slots from `#announce()`.
   */
  #show(before: number[], rows: number[], kind: RowsKind, isGuessed = false): void {
    this.#rows = rows;
    const proxyRowOf = (this.#proxyRowOf = placesIn(rows, this.#source?.rowCount ?? 0));
    const changeFrom = (old: number[], least: RowsKind): ModelChange => {
      if (least === 'reset') return RESET;
      const splice = least === 'splice' ? spliceBetween(old, rows) : null;
      return (
        splice ?? { kind: 'layout', isGuess: isGuessed, newRowOf: (row) => proxyRowOf(old[row]) }
      );
    };
    const change = changeFrom(before, kind);
    const earlier = this.#news.rows;
    const least = KINDS.findLast((each) => each === kind || each === earlier?.change.kind) ?? kind;
    this.#news.rows = earlier
      ? { before: earlier.before, change: changeFrom(earlier.before, least) }
      : { before, change };
    this.followers.follow(change);
  }

  #announce(): void {
    const news = this.#news;
    const change = news.rows?.change;
    news.rows = undefined;
    if (change?.kind === 'reset') emitToSlots(this.modelReset, undefined);
    else if (change?.kind === 'layout') emitToSlots(this.layoutChanged, change.newRowOf);
    else if (change?.kind === 'splice') {
      const { row: first, removed, inserted } = change;
      const range = { first, last: first + removed + inserted - 1 };
      if (range.last >= first) emitToSlots(removed ? this.rowsRemoved : this.rowsInserted, range);
    }
    const cells = news.cells && this.#cellsFromSource(news.cells);
    news.cells = undefined;
    if (cells) emitToSlots(this.dataChanged, cells);
    this.followers.announce();
  }

  get #allCells(): CellRange {
    const bottomRight = { row: this.#allRows.last, column: this.columnCount - 1 };
    return { topLeft: { row: 0, column: 0 }, bottomRight };
  }

  /** The least rectangle that holds all that the proxy shows of the source's. */
  #cellsFromSource({ topLeft: from, bottomRight: to }: CellRange): CellRange | undefined {
    const isInside = (row: number): boolean => row >= from.row && row <= to.row;
    const topLeft = { row: this.#rows.findIndex(isInside), column: from.column };
    const bottomRight = { row: this.#rows.findLastIndex(isInside), column: to.column };
    return topLeft.row < 0 ? undefined : { topLeft, bottomRight };
  }
}

/** The insertion or removal of one block of rows that turns one list into the other, if any does. */
function spliceBetween(before: number[], after: number[]): ModelChange | null {
  const [short, long] = before.length < after.length ? [before, after] : [after, before];
  const extra = long.length - short.length;
  let first = 0;
  while (first < short.length && short[first] === long[first]) first++;
  if (short.some((row, i) => i >= first && row !== long[i + extra])) return null;
  return long === after ? spliceChange(first, 0, extra) : spliceChange(first, extra, 0);
}
