export type { AbstractItemView, EditTrigger } from './abstract-item-view.js';
export type { HeaderView, ResizeMode } from './header-view.js';
export { ListView } from './list-view.js';
export { ListWidget, ListWidgetItem } from './list-widget.js';
export type { SelectionBehavior, SelectionMode } from './selection-commands.js';
export { StyledItemDelegate } from './styled-item-delegate.js';
export { TableView } from './table-view.js';
export { TableWidget, TableWidgetItem } from './table-widget.js';
