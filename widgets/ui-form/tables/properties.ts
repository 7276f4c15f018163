// From Qt's properties to our setters. A property whose setter the class lacks becomes a warning.
import type { WidgetFont } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { mightBeRichText, wordsOf } from '../file/rich-text.js';
import { alignmentOf, keywordsOf, type Properties, type Value } from '../file/values.js';
import { table } from './classes.js';

/** These have Qt's setter, as `setReadOnly()` for `readOnly`. They stand by the tag of their value. */
export const SAME_AS_QT = table({
  string:
    /^(accessibleName|format|iconText|placeholderText|plainText|prefix|shortcut|statusTip|suffix|text|title|windowTitle)$/,
  bool: /^(alternatingRowColors|autoExclusive|autoRaise|centerButtons|checkable|checked|default|enabled|exclusive|flat|readOnly|showGrid|sortingEnabled|textVisible|visible|widgetResizable|wordWrap)$/,
  number:
    /^(currentIndex|currentRow|decimals|digitCount|lineWidth|maximum|maxLength|minimum|pageStep|rowCount|singleStep|value)$/,
  double: /^(maximum|minimum|singleStep|value)$/,
  enum: /^(echoMode|focusPolicy|frameShape|(horizontal|vertical)ScrollBarPolicy|lineWrapMode|orientation|selectionBehavior|selectionMode|toolButtonStyle)$/,
});

/** These wait for the items and the children, or would be undone by another property. */
export const SET_LAST = /^(currentIndex|currentRow|sizePolicy|sortingEnabled|QGroupBox\.checked)$/;

/** All that a placeholder takes from the widget that it stands for. */
export const OF_ANY_WIDGET = /^(enabled|geometry|maximumSize|minimumSize|sizePolicy|visible)$/;

/** A method and its arguments. `style.setProperty` is a method of the member `style`. */
export type Setting = [method: string, ...args: unknown[]];
type Rule = (value: Value, others: Properties) => Setting[];

/** Qt 4.2 and older wrote a policy as its number. */
const POLICY_NUMBERS = table({
  0: 'Fixed',
  1: 'Minimum',
  3: 'MinimumExpanding',
  4: 'Maximum',
  5: 'Preferred',
  7: 'Expanding',
  13: 'Ignored',
});
/** Qt's `QWIDGETSIZE_MAX`. */
const NO_MAXIMUM = 16_777_215;

export function fontOf(value: Value): WidgetFont {
  const flag = (name: string): boolean | undefined =>
    value.field(name) ? value.field(name) === 'true' : undefined;
  const [pointSize] = value.numbers('pointsize');
  return {
    family: value.field('family') || undefined,
    pointSize: pointSize > 0 ? pointSize : undefined,
    bold: flag('bold') ?? (/Bold|Black/.test(value.field('fontweight')) || undefined),
    italic: flag('italic'),
    underline: flag('underline'),
    strikeOut: flag('strikeout'),
  };
}

const buttonText: Rule = ({ text }) => [['setText', text]];
const display: Rule = ({ number }) => [['display', number]];
const nothing: Rule = () => [];

/** The properties that need more than a setter of the same name, by `name` or by `Class.name`. */
export const RULES = table<Rule>({
  alignment(value) {
    const { horizontal = 'start', vertical = 'start' } = alignmentOf(value.text);
    return [['setAlignment', { horizontal, vertical }]];
  },
  // It is set when every widget has been made.
  buddy: nothing,
  columnCount: ({ number }) => [['setColumnCount', checkLimit('columns', number)]],
  editTriggers: ({ text }) => [
    ['setEditTriggers', keywordsOf(text).filter((word) => /^(No|Double|Edit|Any)/.test(word))],
  ],
  font: (value) => [['setFont', fontOf(value)]],
  // Frames are flat here. Designer gives each one a shadow, so a warning would say nothing.
  frameShadow: nothing,
  // The parent places the widget.
  geometry: nothing,
  html: ({ text }) => [['setPlainText', wordsOf(text)]],
  layoutDirection: ({ keyword }) => [
    ['style.setProperty', 'direction', keyword === 'RightToLeft' ? 'rtl' : 'ltr'],
  ],
  maximumSize: ({ size }) => [
    ['setMaximumSize', ...size.map((side) => (side < NO_MAXIMUM ? side : Infinity))],
  ],
  minimumSize: ({ size }) => [['setMinimumSize', ...size]],
  numDigits: ({ number }) => [['setDigitCount', number]],
  sizePolicy(value) {
    const policies = [value.field('hsizetype'), value.field('vsizetype')];
    return [
      ['setSizePolicy', ...policies.map((one) => POLICY_NUMBERS.get(one) ?? keywordsOf(one)[0])],
    ];
  },
  sliderPosition: ({ number }) => [['setValue', number]],
  standardButtons: ({ text }) => [
    ['setStandardButtons', keywordsOf(text).filter((button) => button !== 'NoButton')],
  ],
  toolTip: ({ text }) => [['setToolTip', mightBeRichText(text) ? wordsOf(text) : text]],

  'Line.orientation': ({ keyword }) => [
    ['setFrameShape', keyword === 'Vertical' ? 'VLine' : 'HLine'],
  ],
  'QCheckBox.text': buttonText,
  'QComboBox.currentText': nothing,
  'QLabel.text'({ text }, others) {
    const format = others.get('textFormat')?.keyword;
    const isRich = format === 'RichText' ? /[<&]/.test(text) : mightBeRichText(text);
    const shown = isRich && format !== 'PlainText' ? wordsOf(text) : text;
    return [['setText', shown]];
  },
  'QLabel.textFormat': nothing,
  'QLCDNumber.intValue': display,
  'QLCDNumber.value': display,
  'QPushButton.text': buttonText,
  'QWidget.windowTitle': ({ text }) => [
    ['setAccessibleRole', 'group'],
    ['setAccessibleName', text],
  ],
});

/** A table's headers, whose properties the file calls `horizontalHeaderVisible` and the like. */
export const HEADER_PROPERTY =
  /^((?:horizontal|vertical)Header)(Visible|DefaultSectionSize|StretchLastSection)$/;
