import type { BaseObject } from 'slotkit';
import { AbstractTableModel, type ItemRole, type ModelIndex, type Orientation } from 'slotkit';
import type { GameRecord } from '../../storage/stored-formats.js';
import type { Wording } from '../../view/wording.js';

const COLUMNS = ['time', 'threeBV', 'date'] as const;
const SHORT_DATE = { day: 'numeric', month: 'numeric', year: '2-digit' } as const;

/** The wins of one category, a row each. */
export class WinsModel extends AbstractTableModel {
  static override className = 'WinsModel';

  #wins: readonly GameRecord[] = [];

  constructor(
    private readonly wording: Wording,
    parent: BaseObject,
  ) {
    super(parent);
  }

  setWins(wins: readonly GameRecord[]): void {
    this.beginResetModel();
    this.#wins = wins;
    this.endResetModel();
  }

  override get rowCount(): number {
    return this.#wins.length;
  }

  override get columnCount(): number {
    return COLUMNS.length;
  }

  override data({ row, column }: ModelIndex, role: ItemRole): unknown {
    if (role !== 'Display') return undefined;
    const { ms, threeBV, at } = this.#wins[row];
    if (COLUMNS[column] === 'time') return this.wording.seconds(ms);
    if (COLUMNS[column] === 'threeBV') return threeBV;
    return new Date(at).toLocaleDateString(this.wording.translator.language, SHORT_DATE);
  }

  override headerData(section: number, orientation: Orientation, role: ItemRole): unknown {
    if (role !== 'Display') return undefined;
    return orientation === 'Horizontal' ? this.wording.tr(COLUMNS[section]) : section + 1;
  }
}
