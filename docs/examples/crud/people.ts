import { AbstractListModel, type ItemRole, type ModelIndex } from 'slotkit';

export interface Person {
  readonly name: string;
  readonly surname: string;
}

/** The database. Each change is announced, and the views follow. */
export class People extends AbstractListModel {
  readonly #people: Person[] = [];

  override get rowCount(): number {
    return this.#people.length;
  }

  override data({ row }: ModelIndex, role: ItemRole): unknown {
    const { name, surname } = this.#people[row];
    return role === 'Display' ? `${surname}, ${name}` : undefined;
  }

  at(row: number): Person {
    return this.#people[row];
  }

  add(person: Person): void {
    this.beginInsertRows(this.rowCount, this.rowCount);
    this.#people.push(person);
    this.endInsertRows();
  }

  replace(row: number, person: Person): void {
    this.#people[row] = person;
    const index = this.index(row);
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
  }

  remove(row: number): void {
    this.beginRemoveRows(row, row);
    this.#people.splice(row, 1);
    this.endRemoveRows();
  }
}
