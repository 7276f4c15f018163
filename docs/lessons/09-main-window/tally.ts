import { BaseObject, Signal } from 'slotkit';

export class Tally extends BaseObject {
  static override className = 'Tally';

  readonly rowsChanged = new Signal<number>(this);
  #rows = 0;

  get rows(): number {
    return this.#rows;
  }

  setRows(rows: number): void {
    if (rows === this.#rows) return;
    this.#rows = rows;
    this.rowsChanged.emit(rows);
  }
}
