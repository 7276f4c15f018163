import { SortFilterProxyModel } from 'slotkit';
import type { People } from './people.js';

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
    this.#prefix = prefix.toLowerCase();
    this.invalidateFilter();
  }

  protected override filterAcceptsRow(row: number): boolean {
    const { surname } = this.#people.at(row);
    return surname.toLowerCase().startsWith(this.#prefix);
  }
}
