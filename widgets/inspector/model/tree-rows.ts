import { Widget, type BaseObject } from 'slotkit';
import { groupBy } from './group-by.js';
import { foldedLabelOf, idOf, kindOf, labelOf } from './names.js';
import { watchedChildrenOf } from './target.js';

/** This many like siblings share one row, which opens to show them. */
const FOLD_FROM = 6;
/** A row shows this many children at first, and this many more at each request. */
const PAGE = 100;
const OPEN_DEPTH = 6;

export interface TreeRow {
  readonly key: string;
  readonly parentKey: string | undefined;
  readonly depth: number;
  /** A `fold` stands for like siblings, and `more` for `count` children that are not listed. */
  readonly kind: 'object' | 'fold' | 'more';
  readonly label: string;
  readonly object?: BaseObject;
  readonly count?: number;
  /** `undefined` for a row without children. */
  readonly isOpen?: boolean;
}

/** An object, or like siblings. */
type Branch = BaseObject | BaseObject[];

/** Lists an object tree as rows, and remembers which of them the user has opened. */
export class TreeRows {
  readonly #opened = new Map<string, boolean>();
  readonly #pages = new Map<string, number>();

  setOpen(key: string, isOpen: boolean): void {
    this.#opened.set(key, isOpen);
  }

  showMore(key: string): void {
    this.#pages.set(key, (this.#pages.get(key) ?? 1) + 1);
  }

  list(branch: Branch, depth = 0, parentKey?: string): TreeRow[] {
    const isFold = Array.isArray(branch);
    const key = isFold ? `${parentKey ?? ''}/${kindOf(branch[0])}` : String(idOf(branch));
    const children = isFold ? branch : watchedChildrenOf(branch);
    const isOpen = this.#opened.get(key) ?? (branch instanceof Widget && depth < OPEN_DEPTH);
    const place = { key, parentKey, depth, isOpen: children.length > 0 ? isOpen : undefined };
    const row: TreeRow = isFold
      ? { ...place, kind: 'fold', label: foldedLabelOf(branch) }
      : { ...place, kind: 'object', label: labelOf(branch), object: branch };
    if (!isOpen) return [row];
    return [row, ...this.#listChildren(isFold ? children : fold(children), depth + 1, key)];
  }

  #listChildren(branches: Branch[], depth: number, parentKey: string): TreeRow[] {
    const limit = PAGE * (this.#pages.get(parentKey) ?? 1);
    const rows = branches.slice(0, limit).flatMap((branch) => this.list(branch, depth, parentKey));
    const count = branches.length - limit;
    if (count <= 0) return rows;
    return [...rows, { key: `${parentKey}+`, parentKey, depth, kind: 'more', label: '', count }];
  }
}

function fold(objects: BaseObject[]): Branch[] {
  return [...groupBy(objects, kindOf).values()].flatMap((alike): Branch[] =>
    alike.length >= FOLD_FROM ? [alike] : alike,
  );
}
