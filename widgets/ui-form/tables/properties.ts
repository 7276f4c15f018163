// From Qt's properties to our setters. A property whose setter the class lacks becomes a warning.
import type { WidgetFont } from 'slotkit';
import { checkLimit } from '../file/limits.js';
import { mightBeRichText, readRichText, type RichText } from '../file/rich-text.js';
import { alignmentOf, colorOf, keywordsOf, type Properties, type Value } from '../file/values.js';
import { planPalette } from '../plan/plan-palette.js';
import type { Part, Plan } from '../plan/plan.js';
import { RichLabel } from '../rich-label.js';
import { table } from './classes.js';

const MOMENT = /^(date|time|dateTime|(minimum|maximum)(Date|Time|DateTime))$/;

/** These have Qt's setter, as `setReadOnly()` for `readOnly`. They stand by the tag of their value. */
export const SAME_AS_QT = table({
  string:
    /^(accessibleName|format|placeholderText|plainText|prefix|shortcut|statusTip|suffix|text|title|windowTitle)$/,
  bool: /^(acceptRichText|alternatingRowColors|auto(Default|Exclusive|FillBackground|Raise)|calendarPopup|centerButtons|checkable|checked|default|editable|enabled|exclusive|flat|notchesVisible|readOnly|scaledContents|showGrid|sortingEnabled|textVisible|tristate|visible|widgetResizable|wordWrap|wrapping)$/,
  number:
    /^(currentIndex|currentRow|decimals|digitCount|lineWidth|maximum|maxLength|minimum|pageStep|rowCount|singleStep|value)$/,
  double: /^(maximum|minimum|singleStep|value)$/,
  enum: /^(checkState|echoMode|focusPolicy|frameShadow|frameShape|(horizontal|vertical)ScrollBarPolicy|insertPolicy|lineWrapMode|orientation|selectionBehavior|selectionMode|toolButtonStyle)$/,
  date: MOMENT,
  time: MOMENT,
  datetime: MOMENT,
});

/** Qt's values that we lack, with the nearest that there is. Each gives a warning. */
export const NEAREST = table({
  ContiguousSelection: 'ExtendedSelection',
  NoEcho: 'Password',
  PasswordEchoOnEdit: 'Password',
  TabFocus: 'StrongFocus',
  WheelFocus: 'StrongFocus',
});

/** These wait for the items and the children, or would be undone by another property. */
export const SET_LAST =
  /^(currentIndex|currentRow|sizePolicy|sortingEnabled|QGroupBox\.checked|QLabel\.text)$/;

/** All that a placeholder takes from the widget that it stands for. */
export const OF_ANY_WIDGET = /^(enabled|geometry|maximumSize|minimumSize|sizePolicy|visible)$/;

/** A method and its arguments. `style.setProperty` is a method of the member `style`. */
export type Setting = [method: string, ...args: unknown[]];

export interface Context {
  readonly plan: Plan;
  readonly part: Part;
  readonly others: Properties;
}

/** Gives `null` for a value that has to be left out. */
type Rule = (value: Value, context: Context) => Setting[] | null;

/** What a font may ask for that `WidgetFont` lacks: a way to render it, or a weight in between. */
const FINE_FONT = /false|No[A-Z]|Thin|Light|Medium|Demi|Extra|Black/;
/** Qt's `QWIDGETSIZE_MAX`. */
export const NO_MAXIMUM = 16_777_215;

export function fontOf(value: Value, plan: Plan, owner: Part): WidgetFont {
  const fine = ['kerning', 'antialiasing', 'stylestrategy', 'fontweight'];
  if (fine.some((name) => FINE_FONT.test(value.field(name))))
    plan.leaveOut('Part of a font', owner.name);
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

/** A label's text, if Qt would read it as rich text. */
export function richTextOf(label: Properties): RichText | undefined {
  const [text = '', format = 'AutoText'] = [
    label.get('text')?.text,
    label.get('textFormat')?.keyword,
  ];
  const isRich = format === 'AutoText' ? mightBeRichText(text) : format === 'RichText';
  return isRich ? readRichText(text) : undefined;
}

const FORMATTING = 'Part of a rich text';

function wordsOf(html: string, { plan, part }: Context): string {
  const { words, isStyled, align, hasMore } = readRichText(html);
  if (isStyled || align || hasMore) plan.leaveOut(FORMATTING, part.name);
  return words;
}

const labelText: Rule = ({ text }, { plan, part, others }) => {
  const rich = richTextOf(others);
  if (!rich) return [['setText', text]];
  const hasRuns = part.base === RichLabel;
  if (rich.hasMore || (rich.isStyled && !hasRuns)) plan.leaveOut(FORMATTING, part.name);
  const settings: Setting[] = [hasRuns ? ['setRuns', ...rich.runs] : ['setText', rich.words]];
  if (rich.align) {
    const { vertical = 'start' } = alignmentOf(others.get('alignment')?.text ?? 'AlignVCenter');
    const horizontal = { center: 'center', right: 'end' }[rich.align] ?? 'start';
    settings.push(['setAlignment', { horizontal, vertical }]);
  }
  return settings;
};

const brush =
  (method: string): Rule =>
  ({ element }) => {
    const color = colorOf(element);
    return color ? [[method, color]] : null;
  };
const display: Rule = ({ number }) => [['display', number]];
const nothing: Rule = () => [];

/** The properties that need more than a setter of the same name, by `name` or by `Class.name`. */
export const RULES = table<Rule>({
  alignment(value, { plan, part }) {
    if (value.text.includes('Justify')) plan.leaveOut('AlignJustify', part.name);
    const { horizontal = 'start', vertical = 'start' } = alignmentOf(value.text);
    return [['setAlignment', { horizontal, vertical }]];
  },
  // It is set when every widget has been made.
  buddy: nothing,
  columnCount: ({ number }) => [['setColumnCount', checkLimit('columns', number)]],
  displayFormat({ text }, { plan, part }) {
    plan.warn('The order and separators of "displayFormat" were left out', part.name);
    return [['setDisplayFormat', text]];
  },
  editTriggers: ({ text }) => [['setEditTriggers', keywordsOf(text)]],
  font: (value, { plan, part }) => [['setFont', fontOf(value, plan, part)]],
  // The parent places the widget.
  geometry: nothing,
  html: ({ text }, context) => [['setPlainText', wordsOf(text, context)]],
  // Qt's tool button takes the `&` for a mnemonic, and ours would show it.
  iconText: ({ text }) => [['setIconText', text.replace(/&(\S)/g, '$1')]],
  layoutDirection: ({ keyword }) => [
    ['style.setProperty', 'direction', keyword === 'RightToLeft' ? 'rtl' : 'ltr'],
  ],
  maximumSize: ({ size }) => [
    ['setMaximumSize', ...size.map((side) => (side < NO_MAXIMUM ? side : Infinity))],
  ],
  minimumSize: ({ size }) => [['setMinimumSize', ...size]],
  numDigits: ({ number }) => [['setDigitCount', number]],
  palette: (value, { plan, part }) => [['setPalette', planPalette(plan, part, value)]],
  sizePolicy: ({ policies }) => [['setSizePolicy', ...policies]],
  sliderPosition: ({ number }) => [['setValue', number]],
  standardButtons: ({ text }) => [
    ['setStandardButtons', keywordsOf(text).filter((button) => button !== 'NoButton')],
  ],
  toolTip: ({ text }, context) => [
    ['setToolTip', mightBeRichText(text) ? wordsOf(text, context) : text],
  ],

  'Item.background': brush('setBackground'),
  // The other flags matter only to dragging and to trees.
  'Item.flags': ({ text }) => [
    [
      'setFlags',
      keywordsOf(text).filter((flag) => /^ItemIs(Selectable|Editable|Enabled|User)/.test(flag)),
    ],
  ],
  'Item.foreground': brush('setForeground'),
  'Item.textAlignment': ({ text }) => [['setTextAlignment', alignmentOf(text)]],
  'Line.orientation': ({ keyword }) => [
    ['setFrameShape', keyword === 'Vertical' ? 'VLine' : 'HLine'],
  ],
  // It comes before the items, so in Qt too it shows only in the field of a box that has none.
  'QComboBox.currentText': ({ text }, { others }) =>
    others.get('editable')?.isTrue ? [['setEditText', text]] : [],
  'QLabel.text': labelText,
  'QLabel.textFormat': ({ keyword }) => (keyword === 'MarkdownText' ? null : []),
  'QLCDNumber.intValue': display,
  'QLCDNumber.value': display,
  'QWidget.windowTitle': ({ text }) => [
    ['setWindowTitle', text],
    ['setAccessibleRole', 'group'],
    ['setAccessibleName', text],
  ],
});

/** A table's headers, whose properties the file calls `horizontalHeaderVisible` and the like. */
export const HEADER_PROPERTY =
  /^((?:horizontal|vertical)Header)(Visible|DefaultSectionSize|StretchLastSection)$/;
