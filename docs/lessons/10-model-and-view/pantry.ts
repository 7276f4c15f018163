import { AbstractTableModel } from 'slotkit';
import type { ItemFlag, ItemRole, ModelIndex } from 'slotkit';

export class Pantry extends AbstractTableModel {
  static override className = 'Pantry';

  readonly #stock: { food: string; jars: number }[] = [];

  override get rowCount(): number {
    return this.#stock.length;
  }

  override get columnCount(): number {
    return 2;
  }

  override data({ row, column }: ModelIndex, role: ItemRole): unknown {
    if (role !== 'Display' && role !== 'Edit') return undefined;
    return column === 0 ? this.#stock[row].food : this.#stock[row].jars;
  }

  override headerData(
    section: number,
    side: string,
    role: ItemRole,
  ): unknown {
    if (role !== 'Display') return undefined;
    return side === 'Horizontal' ? ['Food', 'Jars'][section] : section + 1;
  }

  override flags(index: ModelIndex): readonly ItemFlag[] {
    return [...super.flags(index), 'ItemIsEditable'];
  }

  override setData(index: ModelIndex, value: unknown): boolean {
    const item = this.#stock[index.row];
    if (index.column === 0) item.food = String(value);
    else if (Number(value) >= 0) item.jars = Math.round(Number(value));
    else return false;
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
    return true;
  }

  add(food: string, jars: number): void {
    this.beginInsertRows(this.rowCount, this.rowCount);
    this.#stock.push({ food, jars });
    this.endInsertRows();
  }
}
