import { checkKeyword } from '../check-keyword.js';
import { AbstractProxyModel } from './abstract-proxy-model.js';
import { isBelow } from './model-index.js';
import type { ItemRole, ModelIndex, SortOrder } from './model-index.js';
import { compareValues, signOf, type Compare } from './sorting.js';

export type CaseSensitivity = 'CaseSensitive' | 'CaseInsensitive';

const SPECIAL = /[\\^$.*+?()[\]{}|]/g;

const ignoresCase = (sensitivity: CaseSensitivity): boolean =>
  checkKeyword(sensitivity, 'case sensitivity', ['CaseSensitive', 'CaseInsensitive']) !==
  'CaseSensitive';

function matcherFor(pattern: string, flags: string): (text: string) => boolean {
  // Plain words are found faster without a regular expression.
  if (!flags && pattern.search(SPECIAL) < 0) return (text) => text.includes(pattern);
  try {
    const expression = new RegExp(pattern, flags);
    return (text) => expression.test(text);
  } catch {
    // As in Qt, a broken pattern matches nothing. Someone may be half way through typing it.
    return () => false;
  }
}

/**
 * Qt's `QSortFilterProxyModel`: a sorted and filtered look at another model, which it leaves as it
 * is. It stays sorted and filtered while that model changes.
 */
export class SortFilterProxyModel extends AbstractProxyModel {
  static override className = 'SortFilterProxyModel';

  #sortColumn = -1;
  #sortOrder: SortOrder = 'AscendingOrder';
  #sortRole: ItemRole = 'Display';
  #sortIgnoresCase = false;
  #collator: Intl.Collator | null = null;
  #filterColumn = 0;
  #pattern = '';
  #flags = '';
  /** `null` while there is no pattern, so that every row passes unread. */
  #filter: ((text: string) => boolean) | null = null;

  // Sorting

  /** -1 while the rows are in the source's order. */
  get sortColumn(): number {
    return this.#sortColumn;
  }

  get sortOrder(): SortOrder {
    return this.#sortOrder;
  }

  /** Equal rows keep the source's order. The column -1 ends the sorting. */
  override sort(column: number, order: SortOrder = 'AscendingOrder'): void {
    signOf(order);
    this.#sortColumn = column;
    this.#sortOrder = order;
    this.invalidate();
  }

  setSortRole(role: ItemRole): void {
    this.#sortRole = role;
    this.invalidate();
  }

  setSortCaseSensitivity(sensitivity: CaseSensitivity): void {
    this.#sortIgnoresCase = ignoresCase(sensitivity);
    this.invalidate();
  }

  /** Sorts texts as a dictionary in the user's language does, and not by character code. */
  setSortLocaleAware(on: boolean): void {
    this.#collator = on ? new Intl.Collator() : null;
    this.invalidate();
  }

  /** Override it for an order of your own. The indexes are the source's. */
  protected lessThan(left: ModelIndex, right: ModelIndex): boolean {
    return this.#compareKeys(this.#keyAt(left), this.#keyAt(right)) < 0;
  }

  #keyAt(index: ModelIndex): unknown {
    const value = this.sourceModel?.data(index, this.#sortRole);
    return this.#sortIgnoresCase && typeof value === 'string' ? value.toLowerCase() : value;
  }

  #compareKeys(a: unknown, b: unknown): number {
    return this.#collator && typeof a === 'string' && typeof b === 'string'
      ? this.#collator.compare(a, b)
      : compareValues(a, b);
  }

  /** @internal */
  protected rowOrder(): Compare<number> | null {
    const column = this.#sortColumn;
    if (!isBelow(column, this.columnCount)) return null;
    const sign = signOf(this.#sortOrder);
    if (this.lessThan !== SortFilterProxyModel.prototype.lessThan) {
      const isLess = (a: number, b: number): number =>
        Number(this.lessThan({ row: a, column }, { row: b, column }));
      return (a, b) => sign * (-isLess(a, b) || isLess(b, a)) || a - b;
    }
    // The same order as `lessThan()` gives, but it reads each cell once.
    const keys = new Array<unknown>(this.sourceModel?.rowCount ?? 0);
    const keyOf = (row: number): unknown => (keys[row] ??= this.#keyAt({ row, column }));
    return (a, b) => sign * this.#compareKeys(keyOf(a), keyOf(b)) || a - b;
  }

  // Filtering

  /** Keeps the rows whose text contains this one. */
  setFilterFixedString(text: string): void {
    this.setFilterRegularExpression(text.replace(SPECIAL, '\\$&'));
  }

  /** Keeps the rows whose text matches. A `RegExp` brings its own case sensitivity. */
  setFilterRegularExpression(pattern: string | RegExp): void {
    // With `g` or `y`, a test would start where the one before it ended.
    if (pattern instanceof RegExp)
      this.#setFilter(pattern.source, pattern.flags.replace(/[gy]/g, ''));
    else this.#setFilter(pattern, this.#flags.includes('i') ? 'i' : '');
  }

  setFilterCaseSensitivity(sensitivity: CaseSensitivity): void {
    const flag = ignoresCase(sensitivity) ? 'i' : '';
    this.#setFilter(this.#pattern, this.#flags.replace('i', '') + flag);
  }

  /** The column that the filter reads, at first 0. With -1, a match in any column counts. */
  setFilterKeyColumn(column: number): void {
    this.#filterColumn = column;
    this.invalidateFilter();
  }

  /** Override it for a rule of your own. */
  protected filterAcceptsRow(sourceRow: number): boolean {
    const source = this.sourceModel;
    if (!this.#filter || !source) return true;
    const isAny = this.#filterColumn < 0;
    const end = isAny ? source.columnCount : this.#filterColumn + 1;
    // As in Qt, a column that the model lacks filters nothing out.
    if (end > source.columnCount) return true;
    for (let column = isAny ? 0 : end - 1; column < end; column++) {
      const value: unknown = source.data({ row: sourceRow, column }, 'Display') ?? '';
      if (this.#filter(String(value))) return true;
    }
    return false;
  }

  #setFilter(pattern: string, flags: string): void {
    this.#pattern = pattern;
    this.#flags = flags;
    this.#filter = pattern ? matcherFor(pattern, flags) : null;
    this.invalidateFilter();
  }
}
