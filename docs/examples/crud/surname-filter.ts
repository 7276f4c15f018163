import { SortFilterProxyModel } from 'slotkit';
import type { People, Person } from './people.js';

export function hasPrefix({ surname }: Person, prefix: string): boolean {
  return surname.toLowerCase().startsWith(prefix.toLowerCase());
}

/** Shows those whose surname starts with a prefix, in any case. */
export class SurnameFilter extends SortFilterProxyModel {
  readonly #people: People;
  #prefix = '';

  constructor(people: People) {
    super(people);
    this.#people = people;
    this.setSourceModel(people);
  }

  setPrefix(prefix: string): void {
    this.#prefix = prefix;
    this.invalidateFilter();
  }

  protected override filterAcceptsRow(row: number): boolean {
    return hasPrefix(this.#people.at(row), this.#prefix);
  }
}
