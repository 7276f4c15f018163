export { AbstractListModel } from './abstract-list-model.js';
export { AbstractTableModel } from './abstract-table-model.js';
export type {
  ItemSelection,
  ItemSelectionModel,
  SelectionChange,
  SelectionCommand,
} from './item-selection-model.js';
export type { ItemFlag, ItemRole, ModelIndex, RowMap, RowRange, SortOrder } from './model-index.js';
export { SortFilterProxyModel, type CaseSensitivity } from './sort-filter-proxy-model.js';
export { StringListModel } from './string-list-model.js';
