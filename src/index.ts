export { BaseObject } from './core/base-object.js';
export { Catalogue, type Message, type Messages, type Translation } from './core/catalogue.js';
export { classNameOf } from './core/class-name.js';
export { connect, disconnect } from './core/connect.js';
export type { Connection, ConnectOptions } from './core/connection.js';
export { processEvents } from './core/event-queue.js';
export { Settings, type Setting, type SettingsProblem } from './core/settings.js';
export { Signal } from './core/signal.js';
export { Timer } from './core/timer.js';
export { traceDeliveries, type Tracer } from './core/trace.js';
export { Translator, type Tr } from './core/translator.js';

export {
  WidgetEvent,
  WidgetKeyEvent,
  WidgetMouseEvent,
  WidgetResizeEvent,
  type EventFilter,
  type EventType,
  type MouseButton,
} from './widget/events.js';
export { Shortcut } from './widget/shortcut.js';
export type { Size, SizePolicy } from './widget/size-policy.js';
export { defineWidget } from './widget/tags.js';
export type { UiText } from './widget/text.js';
export { Widget, type FocusPolicy } from './widget/widget.js';

export { HBoxLayout, VBoxLayout, type BoxLayout } from './layouts/box-layout.js';
export { GridLayout } from './layouts/grid-layout.js';
export type { Alignment } from './layouts/layout-item.js';
export type { Layout } from './layouts/layout.js';

export { CheckBox } from './controls/check-box.js';
export { ComboBox } from './controls/combo-box.js';
export type { Control } from './controls/control.js';
export { Dialog, type DialogResult } from './controls/dialog.js';
export { htmlNode, svgNode } from './controls/dom.js';
export { Label } from './controls/label.js';
export { LcdNumber } from './controls/lcd-number.js';
export { LineEdit } from './controls/line-edit.js';
export { MessageBox } from './controls/message-box.js';
export { PushButton } from './controls/push-button.js';
export { ScrollArea } from './controls/scroll-area.js';
export { SpinBox } from './controls/spin-box.js';
