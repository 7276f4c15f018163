import { AbstractTableModel, type ItemRole, type ModelIndex } from 'slotkit';

export interface KeyedRow {
  /** The same for as long as the row stands for the same thing. */
  readonly key: unknown;
}

/** A list whose rows are replaced all at once. A view's selection follows their keys. */
export class RowModel<Row extends KeyedRow> extends AbstractTableModel {
  static override className = 'RowModel';

  #rows: readonly Row[] = [];
  #isChanging = false;

  get rows(): readonly Row[] {
    return this.#rows;
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  get columnCount(): number {
    return 1;
  }

  /** True while the views hear of new rows, when a change of selection is not the user's. */
  get isChanging(): boolean {
    return this.#isChanging;
  }

  /** The `User` role gives the row itself, for a delegate to paint. */
  data({ row }: ModelIndex, role: ItemRole = 'Display'): Row | undefined {
    return role === 'User' ? this.#rows[row] : undefined;
  }

  /** -1 if no row has this key. */
  rowOf(key: unknown): number {
    return this.#rows.findIndex((row) => row.key === key);
  }

  setRows(rows: readonly Row[]): void {
    const before = this.#rows;
    this.#rows = rows;
    this.#isChanging = true;
    this.layoutChanged.emit((row) => this.rowOf(before.at(row)?.key));
    this.#isChanging = false;
  }
}
