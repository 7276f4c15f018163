import type { AbstractTableModel } from '../../core/models/abstract-table-model.js';
import type { ModelIndex } from '../../core/models/model-index.js';
import type { CheckState } from '../buttons/check-box.js';

export const CHECK_STATES: readonly CheckState[] = ['Unchecked', 'PartiallyChecked', 'Checked'];

/** A cell has a check box if the model gives it one of the three states. */
const placeOfState = (model: AbstractTableModel, index: ModelIndex): number =>
  CHECK_STATES.indexOf(model.data(index, 'CheckState') as CheckState);

/** Empty for a cell with no check box. */
export function ariaCheckedOf(model: AbstractTableModel, index: ModelIndex): string {
  return ['false', 'mixed', 'true'][placeOfState(model, index)] ?? '';
}

/** Does what a click on the cell's check box does. Returns false if the user has none to change. */
export function toggleCheckState(model: AbstractTableModel, index: ModelIndex): boolean {
  const place = placeOfState(model, index);
  const flags = model.flags(index);
  if (place < 0 || !flags.includes('ItemIsUserCheckable')) return false;
  const toggled = CHECK_STATES[place] === 'Checked' ? 'Unchecked' : 'Checked';
  const next = flags.includes('ItemIsUserTristate') ? CHECK_STATES[(place + 1) % 3] : toggled;
  model.setData(index, next, 'CheckState');
  return true;
}
