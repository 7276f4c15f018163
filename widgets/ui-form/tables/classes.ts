import {
  CheckBox,
  ComboBox,
  DateEdit,
  DateTimeEdit,
  Dial,
  Dialog,
  DialogButtonBox,
  DoubleSpinBox,
  FormLayout,
  Frame,
  GridLayout,
  GroupBox,
  HBoxLayout,
  Label,
  LcdNumber,
  LineEdit,
  ListView,
  ListWidget,
  MainWindow,
  Menu,
  MenuBar,
  PlainTextEdit,
  ProgressBar,
  PushButton,
  RadioButton,
  ScrollArea,
  Slider,
  SpinBox,
  Splitter,
  StackedLayout,
  StackedWidget,
  StatusBar,
  TableView,
  TableWidget,
  TabWidget,
  TextEdit,
  TimeEdit,
  ToolBar,
  ToolButton,
  VBoxLayout,
  Widget,
  type Layout,
} from 'slotkit';

export type WidgetClass = new () => Widget;

/** A table that has only its own rows, whatever name a file asks for: even `constructor`. */
export const table = <Row>(rows: Record<string, Row>): ReadonlyMap<string, Row> =>
  new Map(Object.entries(rows));

/** Qt's name for a class is ours with a Q before it. */
const byQtName = <Class>(...classes: (Class & { className: string })[]): Record<string, Class> =>
  Object.fromEntries(classes.map((type) => [`Q${type.className}`, type]));

export const WIDGETS = table<WidgetClass>({
  Line: Frame,
  QLCDNumber: LcdNumber,
  ...byQtName<WidgetClass>(
    CheckBox,
    ComboBox,
    DateEdit,
    DateTimeEdit,
    Dial,
    Dialog,
    DialogButtonBox,
    DoubleSpinBox,
    Frame,
    GroupBox,
    Label,
    LineEdit,
    ListView,
    ListWidget,
    MainWindow,
    Menu,
    MenuBar,
    PlainTextEdit,
    ProgressBar,
    PushButton,
    RadioButton,
    ScrollArea,
    Slider,
    SpinBox,
    Splitter,
    StackedWidget,
    StatusBar,
    TableView,
    TableWidget,
    TabWidget,
    TextEdit,
    TimeEdit,
    ToolBar,
    ToolButton,
    Widget,
  ),
});

export const LAYOUTS = table(
  byQtName<new () => Layout>(FormLayout, GridLayout, HBoxLayout, StackedLayout, VBoxLayout),
);

/** Where a class starts otherwise in Qt: the property, and the call to make if the file has none. */
export const QT_DEFAULTS = table<[property: string, method: string, value: unknown][]>({
  Line: [['orientation', 'setFrameShape', 'HLine']],
  // A dialog shows in its place, as it does in Designer.
  QDialog: [['', 'setWindowFlags', 'Widget']],
  QLabel: [['wordWrap', 'setWordWrap', false]],
  QLCDNumber: [['frameShape', 'setFrameShape', 'Box']],
  QScrollArea: [['frameShape', 'setFrameShape', 'StyledPanel']],
});

/** Classes that we lack, whose placeholder is as low as a line edit. */
export const ONE_LINE = /Edit$|ComboBox$|Button$/;

/** Classes that scroll. They take the spare room, and a layout never squeezes them to nothing. */
export const SCROLLING = /View$|(List|Table|Tree)Widget$|TextEdit$|Browser$|Area$/;

/** Forms are drawn for a desktop's small font and low controls. */
export const FORM_POINT_SIZE = 9;
export const FORM_STYLES = {
  '--sk-control-height': '22px',
  '--sk-empty-label': '"\u00a0"',
  'line-height': 'normal',
  'white-space': 'pre',
  background: 'var(--sk-surface, Canvas)',
  color: 'var(--sk-window-text, var(--sk-text, CanvasText))',
};
