export { Control } from './control.js';
export { escapeMnemonic } from '../widget/mnemonic.js';
export type { Orientation } from './orientation.js';

export { AbstractButton } from './buttons/abstract-button.js';
export { ButtonGroup } from './buttons/button-group.js';
export { CheckBox, type CheckState } from './buttons/check-box.js';
export { PushButton } from './buttons/push-button.js';
export { RadioButton } from './buttons/radio-button.js';

export type { AbstractSlider } from './inputs/abstract-slider.js';
export type { AbstractSpinBox, CorrectionMode } from './inputs/abstract-spin-box.js';
export { ComboBox, type InsertPolicy } from './inputs/combo-box.js';
export { Completer, type CompleterFilterMode, type CompletionMode } from './inputs/completer.js';
export { DateEdit, DateTimeEdit, TimeEdit, type DateValue } from './inputs/date-time-edit.js';
export { Dial } from './inputs/dial.js';
export { DoubleSpinBox } from './inputs/double-spin-box.js';
export { LineEdit, type EchoMode } from './inputs/line-edit.js';
export { PlainTextEdit } from './inputs/plain-text-edit.js';
export { Slider } from './inputs/slider.js';
export { SpinBox } from './inputs/spin-box.js';
export { TextEdit } from './inputs/text-edit.js';
export {
  DoubleValidator,
  IntValidator,
  RegularExpressionValidator,
  Validator,
  type Notation,
  type ValidatorState,
} from './inputs/validators.js';

export { Frame, type FrameShadow, type FrameShape } from './displays/frame.js';
export { Label } from './displays/label.js';
export { LcdNumber } from './displays/lcd-number.js';
export { ProgressBar } from './displays/progress-bar.js';

export { FormLayout, type FormRole } from './containers/form-layout.js';
export { GroupBox } from './containers/group-box.js';
export { ScrollArea, type ScrollBarPolicy } from './containers/scroll-area.js';
export { Splitter } from './containers/splitter.js';
export { StackedWidget } from './containers/stacked-widget.js';
export { TabWidget } from './containers/tab-widget.js';
