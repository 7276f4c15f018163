import type { BaseObject } from '../base-object.js';
import { ArrayModel } from './array-model.js';
import { BlockList } from './block-list.js';
import { EDITABLE, type ItemFlag, type ItemRole, type ModelIndex } from './model-index.js';

/** Qt's `QStringListModel`: an editable list of strings. It keeps a copy of the list. */
export class StringListModel extends ArrayModel<string> {
  static override className = 'StringListModel';

  constructor(parent?: BaseObject | null);
  constructor(strings: readonly string[], parent?: BaseObject | null);
  constructor(first: readonly string[] | BaseObject | null = null, parent?: BaseObject | null) {
    super(Array.isArray(first) ? parent : (first as BaseObject | null));
    if (Array.isArray(first)) this.setStringList(first);
  }

  get columnCount(): number {
    return 1;
  }

  get stringList(): string[] {
    return this.storedRows.toArray();
  }

  setStringList(strings: readonly string[]): void {
    this.storedRows = new BlockList([...checkList(strings)]);
    this.endResetModel();
  }

  data({ row }: ModelIndex, role: ItemRole = 'Display'): string | undefined {
    return role === 'Display' || role === 'Edit' ? this.storedRows.at(row) : undefined;
  }

  override flags(_index: ModelIndex): readonly ItemFlag[] {
    return EDITABLE;
  }

  override setData(index: ModelIndex, value: unknown, role: ItemRole = 'Edit'): boolean {
    const before = this.data(index, role);
    if (before === undefined) return false;
    this.storedRows.splice(index.row, 1, [String(value)]);
    if (String(value) !== before) this.dataChanged.emit({ topLeft: index, bottomRight: index });
    return true;
  }

  /** @internal */
  protected emptyRow(): string {
    return '';
  }
}

/** A lone string would otherwise pass for a list of its letters. */
export function checkList<T>(list: readonly T[]): readonly T[] {
  if (Array.isArray(list)) return list as readonly T[];
  throw new TypeError(`"${String(list)}" is no list. Pass an array.`);
}
