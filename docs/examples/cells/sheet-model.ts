import {
  AbstractTableModel,
  type ItemFlag,
  type ItemRole,
  type ModelIndex,
  type Orientation,
} from 'slotkit';
import { COLUMNS, nameOf, placeOf, ROW_COUNT } from './address.js';
import { Sheet } from './sheet.js';
import { CellError, type Value } from './values.js';

function display(value: Value): string {
  if (value instanceof CellError) return value.code;
  if (typeof value === 'string') return value;
  if (Number.isSafeInteger(value)) return String(value);
  // A number holds 15 digits for sure.
  const rounded = Number(value.toPrecision(15));
  const fits = Math.abs(rounded) < 1e15;
  return fits ? String(rounded) : rounded.toExponential();
}

/** Shows a sheet's values to a view, and gives its editor the formulas. */
export class SheetModel extends AbstractTableModel {
  readonly #sheet = new Sheet();

  override get rowCount(): number {
    return ROW_COUNT;
  }

  override get columnCount(): number {
    return COLUMNS.length;
  }

  override headerData(
    section: number,
    orientation: Orientation,
    role: ItemRole,
  ): unknown {
    if (role === 'TextAlignment') return { horizontal: 'center' };
    if (role !== 'Display') return undefined;
    return orientation === 'Horizontal' ? COLUMNS[section] : section;
  }

  override data(index: ModelIndex, role: ItemRole): unknown {
    const value = this.#sheet.value(nameOf(index));
    switch (role) {
      case 'Display':
        return display(value);
      case 'Edit':
        return this.#sheet.text(nameOf(index));
      case 'ToolTip':
        return value instanceof CellError ? value.message : undefined;
      case 'TextAlignment':
        return { horizontal: typeof value === 'number' ? 'end' : 'start' };
      default:
        return undefined;
    }
  }

  override flags(index: ModelIndex): readonly ItemFlag[] {
    return [...super.flags(index), 'ItemIsEditable'];
  }

  override setData(index: ModelIndex, text: unknown): boolean {
    for (const name of this.#sheet.setText(nameOf(index), String(text))) {
      const place = placeOf(name);
      this.dataChanged.emit({ topLeft: place, bottomRight: place });
    }
    return true;
  }
}
