import type { SelectionCommand } from '../../core/models/item-selection-model.js';

export const MODES = [
  'NoSelection',
  'SingleSelection',
  'MultiSelection',
  'ExtendedSelection',
] as const;
export const BEHAVIORS = ['SelectItems', 'SelectRows'] as const;

export type SelectionMode = (typeof MODES)[number];
export type SelectionBehavior = (typeof BEHAVIORS)[number];

/** How a cell was chosen. */
export interface Gesture {
  readonly by: 'click' | 'drag' | 'cursorKey' | 'space' | 'program';
  readonly withShift?: boolean;
  /** Or with Command, on a Mac. */
  readonly withCtrl?: boolean;
}

export const gestureOf = (by: Gesture['by'], native: MouseEvent | KeyboardEvent): Gesture => ({
  by,
  withShift: native.shiftKey,
  withCtrl: native.ctrlKey || native.metaKey,
});

export const selectsMany = (mode: SelectionMode): boolean =>
  mode === 'MultiSelection' || mode === 'ExtendedSelection';

/** Qt's `QAbstractItemView::selectionCommand`: what choosing a cell does to the selection. */
export function selectionCommand(
  mode: SelectionMode,
  { by, withShift, withCtrl }: Gesture,
  isSelected: boolean,
): SelectionCommand {
  switch (mode) {
    case 'NoSelection':
      return 'NoUpdate';
    case 'SingleSelection':
      return withCtrl && isSelected ? 'Deselect' : 'ClearAndSelect';
    case 'MultiSelection':
      return by === 'cursorKey' || by === 'drag' ? 'NoUpdate' : 'Toggle';
    case 'ExtendedSelection':
      if (by === 'space') return withCtrl ? 'Toggle' : 'Select';
      if (by === 'cursorKey' && withCtrl) return 'NoUpdate';
      if (by === 'drag' || withShift) return 'SelectCurrent';
      return withCtrl ? 'Toggle' : 'ClearAndSelect';
  }
}
