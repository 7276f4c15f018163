// From the signals and slots that a file names to ours. Most have the same name.
import type { Link } from '../plan/plan.js';
import { table } from './classes.js';

/** How the value of a signal changes on its way to a slot. */
export const CONVERSIONS = {
  negated: (value: unknown) => !value,
  checkState: (value: unknown) =>
    ['Unchecked', 'PartiallyChecked', 'Checked'].indexOf(value as string),
  dialogCode: (value: unknown) => Number(value === 'accepted'),
};

export type Conversion = keyof typeof CONVERSIONS;

interface SignalRow {
  readonly signal?: string;
  /** The sender's property that holds what Qt's signal carries. */
  readonly carries?: string;
  /** Where Qt's signal has several arguments, ours has one object with these fields. */
  readonly fields?: readonly string[];
  readonly conversion?: Conversion;
  /** A warning, for a signal that is only the nearest to Qt's. */
  readonly caveat?: string;
}

const CELL = { fields: ['row', 'column'] };
const ITEMS = { fields: ['current', 'previous'] };
const BOX_CLICKED = {
  signal: 'toggled',
  caveat: 'clicked() is not supported, and acts as toggled()',
};

/** By `signature`, or by `Class.signature`. */
export const SIGNALS = table<SignalRow>({
  'buttonClicked(int)': { signal: 'idClicked' },
  'buttonToggled(int,bool)': { signal: 'idToggled', fields: ['id', 'checked'] },
  'buttonToggled(QAbstractButton*,bool)': { fields: ['button', 'checked'] },
  'cellChanged(int,int)': CELL,
  'cellClicked(int,int)': CELL,
  'cellDoubleClicked(int,int)': CELL,
  'clicked(bool)': { carries: 'isChecked' },
  'currentItemChanged(QListWidgetItem*,QListWidgetItem*)': ITEMS,
  'currentItemChanged(QTableWidgetItem*,QTableWidgetItem*)': ITEMS,
  'idToggled(int,bool)': { fields: ['id', 'checked'] },
  'rangeChanged(int,int)': { fields: ['min', 'max'] },
  'splitterMoved(int,int)': { fields: ['pos', 'index'] },
  'QCheckBox.stateChanged(int)': { conversion: 'checkState' },
  'QComboBox.activated(int)': { carries: 'currentIndex' },
  'QComboBox.activated(QString)': { signal: 'textActivated' },
  'QComboBox.currentIndexChanged(QString)': { signal: 'currentTextChanged' },
  'QDialog.finished(int)': { conversion: 'dialogCode' },
  'QDoubleSpinBox.valueChanged(QString)': { carries: 'text' },
  'QGroupBox.clicked()': BOX_CLICKED,
  'QGroupBox.clicked(bool)': BOX_CLICKED,
  'QSpinBox.valueChanged(QString)': { carries: 'text' },
});

/** By `name`, or by `Class.name`. */
export const SLOTS = table<{ readonly method: string; readonly conversion?: Conversion }>({
  animateClick: { method: 'click' },
  setDisabled: { method: 'setEnabled', conversion: 'negated' },
  setFocus: { method: 'focus' },
  setHidden: { method: 'setVisible', conversion: 'negated' },
  'QTextEdit.append': { method: 'appendPlainText' },
});

/**
 * The toolkit's methods that a file may call. A widget is also an element, and a file must not
 * reach `setHTMLUnsafe()` and its kin.
 */
const OPEN_SLOTS =
  /^(accept|reject|close|show|hide|update|deleteLater|click|toggle|trigger|display|reset|copy|cut|paste|undo|redo|selectAll|step(Up|Down)|(append|insert)PlainText|clear(Contents|EditText|Message|Selection)?|showMessage|scrollTo(Top|Bottom)|selectRow|set(Checked|Current(Index|Text)|Date|DateTime|EditText|Enabled|Maximum|Minimum|NotchesVisible|Num|PlainText|Range|Text|Time|Value|Visible|WindowTitle|Wrapping))$/;

/** Whether a link may call `member`, which is the toolkit's own. */
export function isOpenSlot(member: unknown, { slot, method, arity }: Link): boolean {
  if (typeof member !== 'function' || member === HTMLElement.prototype.click) return false;
  return slot === 'setFocus' || (OPEN_SLOTS.test(method) && member.length <= arity);
}
