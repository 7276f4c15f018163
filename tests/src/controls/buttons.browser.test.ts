import {
  ButtonGroup,
  CheckBox,
  Dialog,
  escapeMnemonic,
  pathIcon,
  Pixmap,
  LineEdit,
  PushButton,
  RadioButton,
} from 'slotkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse, touch } from '../../support/input.js';
import { mountColumn } from '../widgets.js';
import { focused, logOf } from './support.js';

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

  test('is auto-default in a dialog, which has one default button', () => {
    const dialog = new Dialog();
    const buttons = [new PushButton(dialog), new PushButton(dialog), new PushButton()];
    buttons[1].setAutoDefault(false);
    for (const button of buttons) button.setDefault(true);
    expect(buttons.map((button) => button.autoDefault)).toEqual([true, false, false]);
    expect(buttons.map((button) => button.isDefault)).toEqual([false, true, true]);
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

test('a tristate CheckBox goes through its states with the signals of Qt', async () => {
  const box = new CheckBox('All');
  const log = logOf(box, 'toggled', 'stateChanged');
  box.setTristate();
  focused(box, 'clicked');
  await keyboard.press('Space');
  expect([box.isChecked, box.native.indeterminate]).toEqual([true, true]);
  await mouse.click(box);
  expect([box.native.checked, box.native.indeterminate]).toEqual([true, false]);
  await keyboard.press('Space');
  box.setCheckState('PartiallyChecked');
  box.toggle();
  expect(log.join(' ').replaceAll('stateChanged:', '')).toBe(
    'toggled:true PartiallyChecked Checked toggled:false Unchecked ' +
      'toggled:true PartiallyChecked Unchecked toggled:false',
  );
});

describe.each([PushButton, CheckBox, RadioButton])('every button: $name', (Button) => {
  function watched() {
    const button = new Button('Go');
    button.setCheckable(true);
    mountColumn(button);
    return [button, logOf(button, 'pressed', 'toggled', 'released', 'clicked')];
  }

  test.each([
    ['click()', (button) => button.click()],
    ['the mouse', (button) => mouse.click(button.native)],
    ['the mouse on its text', (button) => mouse.click(button)],
    ['Space', (button) => (button.focus(), keyboard.press('Space'))],
  ])('emits in the order of Qt for %s', async (_way, click) => {
    const [button, log] = watched();
    await click(button);
    expect(log).toEqual(['pressed', 'toggled:true', 'released', 'clicked']);
  });

  test('emits each signal once for a tap', async () => {
    const [button, log] = watched();
    await touch.tap(button);
    await expect
      .poll(() => log.toSorted())
      .toEqual(['clicked', 'pressed', 'released', 'toggled:true']);
  });

  test('is down while held, and is released without a click when the pointer slides off', async () => {
    const [button, log] = watched();
    await mouse.move(button);
    await mouse.down();
    expect(button.isDown).toBe(true);
    await mouse.move({ x: 600, y: 600 });
    await mouse.up();
    await expect.poll(() => log).toEqual(['pressed', 'released']);
  });
});

describe('mnemonics', () => {
  test.each([PushButton, CheckBox, RadioButton])('$name reads an & as a mnemonic', (Button) => {
    const texts = ['&Salt & pepper && more&', escapeMnemonic('R&D && Q & A')];
    const [marked, escaped] = texts.map((text) => mountColumn(new Button(text)));
    expect(marked.textContent).toBe('Salt & pepper & more&');
    expect(marked.querySelector('u').textContent).toBe('S');
    expect([escaped.textContent, escaped.querySelector('u')]).toEqual(['R&D && Q & A', null]);
  });

  test('Alt and the letter click from a field, passing over hidden and disabled buttons', async () => {
    const edit = new LineEdit();
    const buttons = ['&Hidden', '&Halted', '&Here'].map((text) => new RadioButton(text));
    buttons[0].hide();
    buttons[1].setEnabled(false);
    mountColumn(edit, ...buttons);
    edit.focus();
    await keyboard.press('h', 'Alt+h');
    expect([edit.text, ...buttons.map((one) => one.isChecked)]).toEqual(['h', false, false, true]);
  });

  test('they stay in their window, and end with the text that had them', async () => {
    const [button, other] = [new RadioButton('&Go'), new PushButton('Other')];
    const spy = focused(button, 'clicked');
    focused(other, 'clicked');
    await keyboard.press('Alt+g');
    button.setText('Go');
    button.focus();
    await keyboard.press('Alt+g');
    expect(spy.count).toBe(0);
  });

  test('a shortcut clicks a button and leaves the focus alone', async () => {
    const [seven, other] = [new PushButton('7'), new PushButton('8')];
    seven.setShortcut('7');
    const log = logOf(seven, 'clicked');
    mountColumn(seven, other);
    other.focus();
    await keyboard.press('7');
    expect([log, other.hasFocus]).toEqual([['clicked'], true]);
  });
});

describe('radio buttons', () => {
  function radios(count) {
    const buttons = Array.from({ length: count }, (_, i) => new RadioButton(`Choice ${i}`));
    mountColumn(...buttons);
    return buttons;
  }
  const states = (buttons) => buttons.map((one) => [one.isChecked, one.native.checked].join());
  const [ON, OFF] = ['true,true', 'false,false'];

  test('the arrows move within a group, and within the ungrouped rest', async () => {
    const buttons = radios(4);
    const group = new ButtonGroup();
    group.addButton(buttons[0], 10);
    group.addButton(buttons[2], 12);
    const log = logOf(group, 'idClicked');
    await mouse.click(buttons[1]);
    await mouse.click(buttons[0]);
    await keyboard.press('ArrowDown');
    expect(states(buttons)).toEqual([OFF, ON, ON, OFF]);
    expect(log).toEqual(['idClicked:10', 'idClicked:12']);
  });

  test('those of another parent are independent', () => {
    const [first, second] = [radios(2), radios(2)];
    first[0].click();
    second[1].click();
    expect(states([...first, ...second])).toEqual([ON, OFF, OFF, ON]);
  });

  test('a group that is not exclusive lets each be checked and unchecked', async () => {
    const buttons = radios(3);
    const group = new ButtonGroup();
    group.setExclusive(false);
    for (const button of buttons) group.addButton(button);
    for (const index of [0, 1, 2, 1]) await mouse.click(buttons[index]);
    expect(states(buttons)).toEqual([ON, OFF, ON]);
    expect(buttons.map((button) => group.id(button))).toEqual([-2, -3, -4]);
  });

  test('a click leaves the checked box of an exclusive group checked', async () => {
    const [box, group] = [new CheckBox('Only'), new ButtonGroup()];
    group.addButton(box);
    mountColumn(box);
    await mouse.click(box);
    await mouse.click(box);
    expect(states([box])).toEqual([ON]);
  });

  test('a group forgets a destroyed button, and a destroyed group frees its buttons', () => {
    const [buttons, group] = [radios(3), new ButtonGroup()];
    group.addButton(buttons[0]);
    group.addButton(buttons[1]);
    buttons[0].click();
    buttons[0].destroy();
    expect([group.buttons.length, group.checkedId]).toEqual([1, -1]);
    group.destroy();
    buttons[1].click();
    buttons[2].click();
    expect(states(buttons.slice(1))).toEqual([OFF, ON]);
  });
});

test('a NoFocus button is no tab stop, and a click on it leaves the focus in its field', async () => {
  const [first, button, last] = [new LineEdit(), new PushButton('7'), new LineEdit()];
  const log = logOf(button, 'clicked');
  button.setFocusPolicy('NoFocus');
  mountColumn(first, button, last).setFocusPolicy('ClickFocus');
  first.focus();
  await keyboard.press('Tab');
  await mouse.click(button);
  expect([last.hasFocus, log.length]).toEqual([true, 1]);
});

test.each([
  ['a pixmap', () => new Pixmap(64, 64)],
  ['a path', () => pathIcon('M4 4h16')],
])('two buttons share %s as their icon, at the size of the text', (_, makeIcon) => {
  const [icon, buttons] = [makeIcon(), [new PushButton('A'), new CheckBox('B')]];
  for (const button of buttons) button.setIcon(icon);
  mountColumn(...buttons).style.fontSize = '20px';
  const widths = buttons.map(
    (one) => one.querySelector('svg, canvas').getBoundingClientRect().width,
  );
  expect(widths).toEqual([25, 24]);
});
