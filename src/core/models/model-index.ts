/** Qt's `QModelIndex`, as plain data. Qt's invalid index has the row and the column -1. */
export interface ModelIndex {
  readonly row: number;
  readonly column: number;
}

export const NO_INDEX: ModelIndex = { row: -1, column: -1 };

export const isSameIndex = (a: ModelIndex, b: ModelIndex): boolean =>
  a.row === b.row && a.column === b.column;

/** Whether `position` is one of 0 to `count - 1`. */
export const isBelow = (position: number, count: number): boolean =>
  Number.isInteger(position) && position >= 0 && position < count;

/** The rows from `first` to `last`, both included. */
export interface RowRange {
  readonly first: number;
  readonly last: number;
}

/** Gives the row that an old row has become, or -1 if it is gone. */
export type RowMap = (oldRow: number) => number;

/**
 * What a view asks a model about a cell. `TextAlignment` is an `Alignment`, `Foreground` and
 * `Background` are CSS colours, `Font` is a `WidgetFont`, `Decoration` is an `Icon` or a CSS colour,
 * `CheckState` is a `CheckState`, and `User` is for the program's own data.
 */
export type ItemRole =
  | 'Display'
  | 'Edit'
  | 'ToolTip'
  | 'TextAlignment'
  | 'Foreground'
  | 'Background'
  | 'Font'
  | 'Decoration'
  | 'CheckState'
  | 'User';

export type ItemFlag =
  | 'ItemIsSelectable'
  | 'ItemIsEditable'
  | 'ItemIsEnabled'
  | 'ItemIsUserCheckable'
  | 'ItemIsUserTristate';

export const READ_ONLY: readonly ItemFlag[] = ['ItemIsSelectable', 'ItemIsEnabled'];
export const EDITABLE: readonly ItemFlag[] = [
  'ItemIsSelectable',
  'ItemIsEnabled',
  'ItemIsEditable',
];

export type SortOrder = 'AscendingOrder' | 'DescendingOrder';
