export type { Attribute, AttributeTable, AttributeValues } from './attributes.js';
export { connectEvent, fireEvent } from './dom-events.js';
export { DropInWidget, type DropInClass } from './drop-in-widget.js';
export type { PageWatcher } from './page-watcher.js';
