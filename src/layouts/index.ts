export { HBoxLayout, VBoxLayout, type BoxLayout } from './box-layout.js';
export { GridLayout } from './grid-layout.js';
export type { Alignment } from './layout-item.js';
export { SpacerItem } from './spacer-item.js';
export { StackedLayout } from './stacked-layout.js';
export type { Layout } from './layout.js';
