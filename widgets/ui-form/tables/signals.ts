// From the signals and slots that a file names to ours. Most have the same name.
import { table } from './classes.js';

/** How the value of a signal changes on its way to a slot. */
export const CONVERSIONS = {
  negated: (value: unknown) => !value,
  checkState: (value: unknown) => (value ? 2 : 0),
};

export type Conversion = keyof typeof CONVERSIONS;

interface SignalRow {
  readonly signal: string;
  /** The sender's property that holds what Qt's signal carries. */
  readonly carries?: string;
  readonly conversion?: Conversion;
}

/** By `signature`, or by `Class.signature`. */
export const SIGNALS = table<SignalRow>({
  'clicked(bool)': { signal: 'clicked', carries: 'isChecked' },
  'stateChanged(int)': { signal: 'toggled', conversion: 'checkState' },
  'QComboBox.activated(int)': { signal: 'activated', carries: 'currentIndex' },
  'QComboBox.activated(QString)': { signal: 'activated', carries: 'currentText' },
  'QComboBox.currentIndexChanged(QString)': { signal: 'currentTextChanged' },
  'QGroupBox.clicked()': { signal: 'toggled' },
  'QGroupBox.clicked(bool)': { signal: 'toggled' },
});

/** By `name`, or by `Class.name`. */
export const SLOTS = table<{ readonly method: string; readonly conversion?: Conversion }>({
  animateClick: { method: 'click' },
  setDisabled: { method: 'setEnabled', conversion: 'negated' },
  setFocus: { method: 'focus' },
  setHidden: { method: 'setVisible', conversion: 'negated' },
  'QTextEdit.append': { method: 'appendPlainText' },
  'QTextEdit.setText': { method: 'setPlainText' },
});

/**
 * The toolkit's methods that a file may call. A widget is also an element, and a file must not
 * reach `setHTMLUnsafe()` and its kin.
 */
export const OPEN_SLOTS =
  /^(accept|reject|close|show|hide|update|deleteLater|focus|click|toggle|trigger|display|reset|copy|cut|paste|undo|redo|selectAll|step(Up|Down)|(append|insert)PlainText|clear(Contents|Message|Selection)?|showMessage|scrollTo(Top|Bottom)|selectRow|set(Checked|Current(Index|Text)|Enabled|Maximum|Minimum|Num|PlainText|Text|Value|Visible|WindowTitle))$/;
