import { AbstractTableModel, processEvents } from 'slotkit';
import { nextFrame } from '../../../support/input.js';
import { mount } from '../../widgets.js';

export class Squares extends AbstractTableModel {
  get rowCount() {
    return 1_000_000;
  }

  get columnCount() {
    return 2;
  }

  data({ row, column }, role) {
    return role === 'Display' ? row ** (column + 1) : undefined;
  }
}

/** Waits until scroll and resize events have come and been painted. */
export async function settle() {
  await nextFrame();
  await nextFrame();
}

export async function show(view, model) {
  if (model) view.setModel(model);
  view.setAccessibleName('Items');
  mount(view, { width: '400px', height: '300px' });
  await settle();
  return view;
}

export function cellsIn(view) {
  processEvents();
  return [...view.querySelectorAll('[role=gridcell], [role=option]')];
}

export const textsIn = (view) => cellsIn(view).map((cell) => cell.textContent);
export const cellWith = (view, text) => cellsIn(view).find((cell) => cell.textContent === text);
export const selectedIn = (view) =>
  cellsIn(view).flatMap((cell) => (cell.ariaSelected === 'true' ? cell.textContent : []));

/** Whether the user sees the whole cell, with no heading over it. */
export function isInSight(cell) {
  const { left, right, top, bottom } = cell.getBoundingClientRect();
  return [
    [left + 8, top + 2],
    [right - 8, bottom - 2],
  ].every(([x, y]) => cell.contains(document.elementFromPoint(x, y)));
}
