// What holds for all controls alike.
import * as slotkit from 'slotkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { SignalSpy } from 'slotkit/testing';
import { axeViolations, emulateMedia, keyboard } from '../../support/input.js';
import { fill, mount, mountColumn, rectOf } from '../widgets.js';

const {
  CheckBox,
  ComboBox,
  Control,
  DoubleSpinBox,
  FormLayout,
  Frame,
  GroupBox,
  htmlNode,
  Label,
  LcdNumber,
  LineEdit,
  PlainTextEdit,
  processEvents,
  ProgressBar,
  PushButton,
  RadioButton,
  Slider,
  SpinBox,
  Splitter,
  TabWidget,
  VBoxLayout,
  Widget,
} = slotkit;

function everyControl() {
  const [combo, price] = [new ComboBox(), new DoubleSpinBox()];
  combo.addItem('Apple');
  price.setSuffix(' each');
  const fields = [new LineEdit(), new SpinBox(), price, combo, new Slider(), new PlainTextEdit()];
  const buttons = [new PushButton('Go'), new CheckBox('Loud'), new RadioButton('&Fast')];
  const page = new Widget();
  const form = new FormLayout(page);
  [...fields, new ProgressBar(), new LcdNumber(), new Label('Text')].forEach((field, i) =>
    form.addRow(`Field ${i}`, field),
  );
  form.addRow(fill(new GroupBox('Buttons'), VBoxLayout, ...buttons));
  const splitter = new Splitter();
  const tabs = new TabWidget(splitter);
  tabs.addTab(page, 'First');
  tabs.addTab(new Label('More'), 'Second');
  new Frame(splitter).setFrameShape('Box');
  return { controls: [...fields, ...buttons], top: mount(splitter, { width: '700px' }) };
}

test('each control is one stop of Tab, in the order of the layout', async () => {
  const { controls } = everyControl();
  controls[0].focus();
  for (const control of controls) {
    expect(document.activeElement).toBe(control.native);
    await keyboard.press('Tab');
  }
});

describe('axe finds nothing', () => {
  test.each([true, false])('when enabled is %s', async (isEnabled) => {
    const { top, controls } = everyControl();
    top.setEnabled(isEnabled);
    processEvents();
    expect(controls.map(({ native }) => native.disabled)).toEqual(controls.map(() => !isEnabled));
    expect(await axeViolations(top)).toEqual([]);
  });

  test('in the dark, right to left, with a field marked as wrong', async () => {
    const { top, controls } = everyControl();
    controls[0].setText('Wrong');
    controls[0].setInvalid(true);
    top.dir = 'rtl';
    Object.assign(top.style, { colorScheme: 'dark', background: 'Canvas', color: 'CanvasText' });
    expect(await axeViolations(top)).toEqual([]);
  });

  test('in forced colours', async () => {
    onTestFinished(() => emulateMedia({ forcedColors: 'none' }));
    await emulateMedia({ forcedColors: 'active' });
    expect(await axeViolations(everyControl().top)).toEqual([]);
  });
});

describe('a control that is destroyed in one of its signals says no more', () => {
  const combo = (isEditable) => () => {
    const box = new ComboBox();
    box.addItems(['a', 'b']);
    box.setEditable(isEditable);
    return box;
  };
  const completed = () => {
    const edit = new LineEdit();
    edit.setCompleter(new slotkit.Completer(['1a'], edit));
    return edit;
  };
  const CASES = [
    [() => new SpinBox(), 'Enter', 'editingFinished'],
    [() => new SpinBox(), 'Tab', 'editingFinished'],
    [() => new SpinBox(), '1', 'valueChanged textChanged'],
    [() => new DoubleSpinBox(), 'ArrowUp', 'valueChanged'],
    [() => new LineEdit(), '1 Enter', 'textEdited textChanged returnPressed editingFinished'],
    [() => new LineEdit(), '1 Tab', 'editingFinished'],
    [completed, '1 ArrowDown Enter', 'textChanged returnPressed'],
    [() => new PlainTextEdit(), '1', 'textChanged modificationChanged selectionChanged'],
    [combo(false), 'ArrowDown', 'currentIndexChanged activated'],
    [combo(true), 'x Enter', 'editTextChanged currentIndexChanged activated'],
    [() => new slotkit.DateEdit(), 'Enter', 'editingFinished'],
    [() => new slotkit.DateEdit(), 'ArrowUp', 'dateChanged'],
    [() => new Slider(), 'ArrowUp', 'sliderMoved valueChanged'],
    [() => new PushButton('Go'), 'Space', 'pressed released clicked'],
    [() => new CheckBox('Go'), 'Space', 'toggled stateChanged clicked'],
  ].flatMap(([make, keys, signals]) => signals.split(' ').map((signal) => [signal, keys, make]));

  test.each(CASES)('%s, after %s (%#)', async (signal, keys, make) => {
    for (const isWithParent of [false, true]) {
      const control = make();
      const top = mountColumn(control, new LineEdit());
      const spy = new SignalSpy(control[signal]);
      control.focus();
      slotkit.connect(control, signal, top, () => (isWithParent ? top : control).destroy());
      await keyboard.press(...keys.split(' '));
      expect([spy.count, control.isConnected]).toEqual([1, false]);
    }
  });
});

test('no control lets the browser restore a value after Back', () => {
  const { top } = everyControl();
  const natives = [...top.querySelectorAll('input, select, textarea')];
  expect(new Set(natives.map((native) => native.autocomplete))).toEqual(new Set(['off']));
});

test.each([Label, PushButton, CheckBox, RadioButton, GroupBox])(
  '$name shows only its new text after a page translator has swapped the old',
  (Class) => {
    const widget = mount(new Class('one'));
    const walker = document.createTreeWalker(widget, NodeFilter.SHOW_TEXT);
    walker.nextNode().replaceWith(htmlNode('font', {}, htmlNode('font', {}, 'eins')));
    widget[Class === GroupBox ? 'setTitle' : 'setText']('two');
    processEvents();
    expect(widget.textContent).toBe('two');
    expect(widget.native?.isConnected).not.toBe(false);
  },
);

test.each([
  [PushButton, 75, 23],
  [PushButton, 25, 19],
  [LineEdit, 113, 20],
  [ComboBox, 69, 22],
  [SpinBox, 42, 22],
  [DoubleSpinBox, 62, 22],
  [PlainTextEdit, 104, 71],
])('%o fills a place of %i by %i, with room for a line of text', (Class, width, height) => {
  const top = new Widget();
  const { native } = new Class(top);
  top.childWidgets[0].setGeometry(0, 0, width, height);
  mount(top, { font: '12px / 1.5 sans-serif' });
  const padding = 2 * parseFloat(getComputedStyle(native).paddingTop);
  expect([native.offsetWidth, native.offsetHeight]).toEqual([width, height]);
  expect(native.clientHeight - padding).toBeGreaterThanOrEqual(15);
});

test('a subclass builds on the size hint', () => {
  class Roomy extends PushButton {
    sizeHint() {
      const { width, height } = super.sizeHint();
      return { width, height: height + 20 };
    }
  }
  const [plain, roomy] = [new PushButton('7'), new Roomy('7')];
  mountColumn(plain, roomy);
  expect(rectOf(roomy)[3]).toBe(rectOf(plain)[3] + 20);
  expect(roomy.native.offsetHeight).toBe(roomy.offsetHeight);
});

test('a subclass of Control gives its native element the name, the focus and the state', () => {
  class DateEdit extends Control {
    constructor(parent) {
      super(htmlNode('input', { type: 'date' }), parent);
    }
  }
  const edit = new DateEdit();
  edit.setAccessibleName('Start');
  mountColumn(edit);
  edit.focus();
  expect([document.activeElement, edit.native.ariaLabel]).toEqual([edit.native, 'Start']);
  edit.setEnabled(false);
  processEvents();
  expect(edit.native.disabled).toBe(true);
});

test.each([
  [CheckBox, 'text'],
  [PushButton, 'isDown'],
  [ComboBox, 'currentText'],
  [LineEdit, 'maxLength'],
  [SpinBox, 'suffix'],
  [Label, 'wordWrap'],
  [LcdNumber, 'digitCount'],
])('assigning to a getter of %o throws', (Class, name) => {
  expect(() => (new Class()[name] = 7)).toThrow(TypeError);
});

describe('in JavaScript', () => {
  const WITH_FIRST_ARGUMENT = [
    PushButton,
    CheckBox,
    RadioButton,
    Label,
    LineEdit,
    PlainTextEdit,
    LcdNumber,
    Slider,
    GroupBox,
    Splitter,
  ];

  test.each(WITH_FIRST_ARGUMENT)('new $name(parent) works as in Qt', (Class) => {
    const parent = new Widget();
    const widget = new Class(parent);
    expect([widget.parent, mount(parent).textContent]).toEqual([parent, '']);
    expect(() => new Class(parent, 'Text')).toThrow('The parent comes last');
  });

  test.each([
    [() => new Slider('horizontal'), '"horizontal" is no orientation. Use Horizontal, Vertical.'],
    [() => new Slider().setValue('many'), 'setValue() takes a number, not "many".'],
    [() => new SpinBox().setRange(1), 'setRange() takes a number, not "undefined".'],
    [() => new ComboBox().setCurrentIndex('Pear'), 'setCurrentIndex() takes a number, not "Pear".'],
    [() => new ComboBox().addItems('Pear'), 'take a list'],
    [() => new Label().setAlignment('AlignRight'), `"AlignRight" is no alignment. Write it like {`],
    [() => new Label().setAlignment({ horizontal: 'right' }), 'Use start, center, end.'],
    [() => new LineEdit().setEchoMode('password'), 'Use Normal, Password.'],
    [() => new LineEdit().setValidator(/\d+/), 'takes a Validator'],
    [() => new Frame().setFrameShape('Round'), '"Round" is no frame shape.'],
    [() => new TabWidget().addTab('Text', new Widget()), 'page first'],
    [() => new FormLayout().addRow('Name:'), "write addRow('Name:', field)"],
    [() => new Control(new Widget()), 'A Control wraps an element'],
  ])('mistake %# gets a message that names it', (mistake, message) => {
    expect(mistake).toThrow(message);
  });
});

test.each(
  Object.entries(slotkit).filter(
    ([name, Class]) =>
      Class.prototype instanceof Widget && !/^(Control|AbstractButton)$/.test(name),
  ),
)('a %s can be made in a disabled parent', (_, Class) => {
  const parent = mount(new Widget());
  parent.setEnabled(false);
  const child = new Class(parent);
  processEvents();
  // A dialog can be answered whatever the state of its parent.
  expect([child.parent === parent, child.isEnabled]).toEqual([
    true,
    child instanceof slotkit.Dialog,
  ]);
});
