import {
  CheckBox,
  ComboBox,
  Label,
  LcdNumber,
  LineEdit,
  processEvents,
  PushButton,
  ScrollArea,
  SpinBox,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { axeViolations, keyboard, mouse } from '../../support/input.js';
import { Hinted, mount, mountColumn } from '../widgets.js';

function focused(control, signal) {
  mountColumn(control);
  control.focus();
  return new SignalSpy(control[signal]);
}

function fruitBox() {
  const box = new ComboBox();
  for (const name of ['Apple', 'Pear', 'Plum']) box.addItem(name, name.toLowerCase());
  return box;
}

function everyControl() {
  const fields = [new LineEdit(), new SpinBox(), fruitBox()];
  const labels = fields.map((field, i) => {
    const label = new Label(`Field ${i}`);
    label.setBuddy(field);
    return label;
  });
  const controls = [new PushButton('Go'), new CheckBox('Loud'), ...fields];
  return { controls, labels, top: mountColumn(...labels, ...controls, new LcdNumber()) };
}

describe('every control', () => {
  test('is one stop of Tab, in the order of the layout', async () => {
    const { controls } = everyControl();
    controls[0].focus();
    for (const control of controls) {
      expect(document.activeElement).toBe(control.native);
      await keyboard.press('Tab');
    }
  });

  test.each([true, false])('passes axe when enabled is %s', async (isEnabled) => {
    const { top, controls } = everyControl();
    top.setEnabled(isEnabled);
    processEvents();
    expect(controls.map(({ native }) => native.disabled)).toEqual(controls.map(() => !isEnabled));
    expect(await axeViolations(top)).toEqual([]);
  });
});

describe('Label', () => {
  test('shows markup as text', () => {
    const label = mount(new Label('<b>x</b>'));
    expect([label.textContent, label.children.length]).toEqual(['<b>x</b>', 0]);
  });

  test('gives its buddy the focus on a click', async () => {
    const { labels, controls } = everyControl();
    await mouse.click(labels[0].firstElementChild);
    expect(document.activeElement).toBe(controls[2].native);
  });
});

describe('PushButton', () => {
  test('is clicked by the mouse, Space and Enter, unless it is disabled', async () => {
    const button = new PushButton('Go');
    const spy = focused(button, 'clicked');
    await keyboard.press('Space', 'Enter');
    await mouse.click(button);
    button.setEnabled(false);
    await mouse.click(button);
    button.click();
    expect(spy.count).toBe(3);
  });

  test('when checkable, toggles and tells a screen reader', async () => {
    const button = new PushButton('Bold');
    button.setCheckable(true);
    const spy = focused(button, 'toggled');
    await keyboard.press('Space');
    button.setChecked(true);
    expect([spy.values, button.native.ariaPressed]).toEqual([[true], 'true']);
  });

  test('never submits a form', async () => {
    const form = document.body.appendChild(document.createElement('form'));
    onTestFinished(() => form.remove());
    form.onsubmit = vi.fn(() => false);
    await mouse.click(form.appendChild(new PushButton('Go')));
    expect(form.onsubmit).not.toHaveBeenCalled();
  });
});

test('CheckBox toggles by Space, by its text and by the program, on real changes only', async () => {
  const box = new CheckBox('Loud');
  const spy = focused(box, 'toggled');
  await keyboard.press('Space');
  await mouse.click(box);
  box.setChecked(false);
  box.setChecked(true);
  expect(spy.values).toEqual([true, false, true]);
});

describe('SpinBox', () => {
  test('steps with the arrows, within its range', async () => {
    const box = new SpinBox();
    box.setRange(1, 3);
    const spy = focused(box, 'valueChanged');
    await keyboard.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown');
    expect(spy.values).toEqual([2, 3, 2]);
  });

  test.each([
    ['15', 15],
    ['500', 20],
    ['3', 10],
    ['12.6', 13],
    ['-', 10],
  ])('from 10 to 20, typing %s and leaving gives %i', async (text, value) => {
    const box = new SpinBox();
    box.setRange(10, 20);
    focused(box, 'valueChanged');
    await keyboard.press('Control+a');
    await keyboard.type(text);
    box.native.blur();
    expect([box.value, box.native.value]).toEqual([value, String(value)]);
  });
});

describe('ComboBox', () => {
  test('announces every change, and activates only for the user', async () => {
    const box = fruitBox();
    const [changed, activated] = [
      focused(box, 'currentIndexChanged'),
      new SignalSpy(box.activated),
    ];
    await keyboard.press('ArrowDown');
    box.setCurrentData('plum');
    box.setCurrentIndex(2);
    box.clear();
    expect([changed.values, activated.values]).toEqual([[1, 2, -1], ['pear']]);
  });

  test('an item without data has its text for data', () => {
    const box = new ComboBox();
    box.addItem('Fig');
    expect(box.currentData).toBe('Fig');
  });
});

test('LineEdit announces typing, setText() and Enter', async () => {
  const edit = new LineEdit();
  const [changed, returned] = [focused(edit, 'textChanged'), new SignalSpy(edit.returnPressed)];
  await keyboard.press('h', 'i', 'Enter');
  edit.setText('hi');
  edit.setText('ho');
  expect([changed.values, returned.count]).toEqual([['h', 'hi', 'ho'], 1]);
});

test.each([
  [7, 3],
  [-12, 3],
  [12345, 5],
])('a three-digit LcdNumber shows and reads %i in %i places', (value, places) => {
  const lcd = new LcdNumber(3);
  lcd.setAccessibleName('Score');
  lcd.display(value);
  const { width } = mount(lcd).firstChild.viewBox.baseVal;
  expect([lcd.ariaLabel, width / 15]).toEqual([`Score: ${value}`, places]);
});

describe('ScrollArea', () => {
  test('scrolls to the size hint of its widget, by keyboard too', async () => {
    const area = new ScrollArea();
    area.setWidget(new Hinted(900, 800));
    area.setFocusPolicy('StrongFocus');
    mountColumn(area).style.height = '100px';
    expect([area.offsetHeight, area.scrollWidth, area.scrollHeight]).toEqual([100, 900, 800]);
    const scrolled = new SignalSpy(area.scrolled).wait(10_000);
    area.focus();
    await keyboard.press('ArrowDown');
    await scrolled;
    expect(await axeViolations(area)).toEqual([]);
  });

  test('destroys the widget that it replaces, unless that has moved on', () => {
    const [area, first, second] = [new ScrollArea(), new Hinted(), new Hinted()];
    area.setWidget(first);
    area.setWidget(second);
    second.setParent(null);
    area.setWidget(new Hinted());
    expect([first.isDestroyed, second.isDestroyed]).toEqual([true, false]);
  });
});
