export {
  WidgetEvent,
  WidgetKeyEvent,
  WidgetMouseEvent,
  WidgetResizeEvent,
  WidgetWheelEvent,
  type EventFilter,
  type EventType,
  type KeyboardModifier,
  type MouseButton,
} from './events.js';
export type { WidgetFont } from './font.js';
export type { Size, SizePolicy } from './size-policy.js';
export { setTabOrder } from './tab-order.js';
export { defineWidget } from './define-widget.js';
export { textOf, type UiText } from './text.js';
export { Widget, type FocusPolicy } from './widget.js';
export { htmlNode, svgNode } from './dom.js';
export { cellAfterKey, type GridKeyOptions, type KeyGrid } from './grid-keys.js';
