import { AbstractTableModel } from 'slotkit';
import type { BaseObject, ItemRole, ModelIndex, Translator } from 'slotkit';
import type { PlainKey } from '../view/strings.js';
import { dialogStrings, type DialogTr } from './strings.js';

/** A column's heading, and what it shows of a row. */
type Column<Row> = readonly [
  heading: PlainKey<typeof dialogStrings.messagesType>,
  cell: (row: Row) => string | number,
];

/** A table with a row for each stored entry. A cell is worded only when a view asks for it. */
export abstract class RowModel<Row> extends AbstractTableModel {
  protected abstract readonly columns: readonly Column<Row>[];
  protected readonly tr: DialogTr;
  #rows: readonly Row[] = [];

  constructor(
    protected readonly translator: Translator,
    parent: BaseObject | null = null,
  ) {
    super(parent);
    this.tr = translator.use(dialogStrings);
  }

  get rowCount(): number {
    return this.#rows.length;
  }

  get columnCount(): number {
    return this.columns.length;
  }

  rowAt(row: number): Row | undefined {
    return this.#rows[row];
  }

  data({ row, column }: ModelIndex, role: ItemRole = 'Display'): unknown {
    const isText = role === 'Display' || role === 'ToolTip';
    return isText ? this.columns[column][1](this.#rows[row]) : undefined;
  }

  override headerData(section: number, orientation: string, role: ItemRole = 'Display'): unknown {
    const isHeading = orientation === 'Horizontal' && role === 'Display';
    return isHeading ? this.tr(this.columns[section][0]) : undefined;
  }

  formatDate(time: number, timeStyle?: 'short'): string {
    return new Date(time).toLocaleString(this.translator.language, {
      dateStyle: 'short',
      timeStyle,
    });
  }

  protected setRows(rows: readonly Row[]): void {
    this.beginResetModel();
    this.#rows = rows;
    this.endResetModel();
  }
}
