import {
  connect,
  Dialog,
  DialogButtonBox,
  InputDialog,
  LineEdit,
  MessageBox,
  VBoxLayout,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { axeViolations, keyboard, mouse, useViewport } from '../../support/input.js';
import { fill, mountColumn } from '../widgets.js';
import { modal, named } from './support.js';

const textsIn = (element) => [...element.querySelectorAll('button')].map((one) => one.textContent);
const SAVE = ['Save', 'Discard', 'Cancel'];

describe('DialogButtonBox', () => {
  test('orders its buttons by role, and signals by role', () => {
    const box = new DialogButtonBox(['Ok', 'Cancel', 'Apply', 'Help']);
    box.addButton('Preview', 'Action');
    mountColumn(box);
    const heard = [];
    for (const name of ['accepted', 'rejected', 'helpRequested'])
      connect(box, name, box, () => heard.push(name));
    connect(box, 'clicked', box, (button) => heard.push(box.standardButton(button)));
    for (const button of box.buttons) button.click();
    expect(textsIn(box)).toEqual(['Help', 'Preview', 'Apply', 'Cancel', 'OK']);
    expect(heard).toEqual([
      'Ok',
      'accepted',
      'Cancel',
      'rejected',
      'Apply',
      'Help',
      'helpRequested',
      null,
    ]);
  });

  test('Enter in a field presses its OK, unless that is disabled', async () => {
    const box = new DialogButtonBox(['Cancel', 'Ok']);
    const spy = new SignalSpy(box.accepted);
    box.button('Ok').setEnabled(false);
    fill(new Dialog(mountColumn()), VBoxLayout, new LineEdit(), box).show();
    await keyboard.press('Enter');
    box.button('Ok').setEnabled(true);
    await keyboard.press('Enter');
    expect(spy.count).toBe(1);
  });

  test('names the mistake in a list of buttons', () => {
    expect(() => new DialogButtonBox(['OK'])).toThrow('"OK" is no standard button. Use Ok, ');
    expect(() => new DialogButtonBox('Ok|Cancel')).toThrow("like ['Ok', 'Cancel']");
  });
});

describe('MessageBox with standard buttons', () => {
  test.each([
    [SAVE, undefined, 'Enter', 'Save'],
    [SAVE, 'Cancel', 'Enter', 'Cancel'],
    [SAVE, undefined, 'Shift+Tab Shift+Tab Enter', 'Discard'],
    [SAVE, undefined, 'Escape', 'Cancel'],
    [['Yes', 'No'], undefined, 'Escape', 'No'],
    [['Yes', 'No', 'Cancel'], undefined, 'Escape', 'Cancel'],
    [['Save', 'Discard'], undefined, 'Escape', 'Cancel'],
    [[], undefined, 'Escape', 'Ok'],
  ])('%j with the default %s answers %s with %s', async (buttons, preferred, keys, answer) => {
    const asked = MessageBox.question(null, 'Notes', 'Save the changes?', buttons, preferred);
    await keyboard.press(...keys.split(' '));
    expect(await asked).toBe(answer);
  });

  test('answers Cancel, not No, when its parent goes', async () => {
    const top = mountColumn();
    const asked = MessageBox.warning(top, 'Notes', 'Save?', ['Yes', 'No']);
    top.remove();
    expect(await asked).toBe('Cancel');
  });

  test("speaks the page's language, and fits 360 px", async () => {
    await useViewport(360, 640);
    const top = mountColumn();
    top.lang = 'ru-RU';
    void MessageBox.warning(top, 'Заметки', 'Сохранить?', SAVE);
    expect(textsIn(modal())).toEqual(['Не сохранять', 'Отмена', 'Сохранить']);
    expect([modal().scrollWidth <= modal().clientWidth, await axeViolations(modal())]).toEqual([
      true,
      [],
    ]);
  });

  test('tells which of its own buttons was clicked', async () => {
    const box = new MessageBox(mountColumn());
    box.setText('The file exists.');
    const replace = box.addButton('Replace', 'Destructive');
    box.addButton('Cancel');
    const result = box.exec();
    await mouse.click(replace);
    expect([await result, box.clickedButton === replace]).toEqual([null, true]);
  });
});

describe('InputDialog', () => {
  test.each([
    ['getText', ['Normal', 'old'], 'n e w Enter', 'new'],
    ['getText', ['Normal', 'old'], 'Backspace Enter', ''],
    ['getText', [], 'a Escape', null],
    ['getInt', [5, 1, 20], '1 2 Enter', 12],
    ['getDouble', [0, 0, 9, 2], '1 . 2 5 Enter', 1.25],
    ['getItem', [['red', 'green', 'blue'], 1], 'ArrowDown Enter', 'blue'],
    ['getItem', [['red'], 0, true], 't a n Enter', 'tan'],
  ])('%s(%j) answers %s with %j', async (method, parts, keys, answer) => {
    const asked = InputDialog[method](mountColumn(), 'Title', '&Value:', ...parts);
    expect(await axeViolations(modal())).toEqual([]);
    await keyboard.press(...keys.split(' '));
    expect([await asked, modal()]).toEqual([answer, null]);
  });

  test('stays open on an unfinished number, which Enter only corrects', async () => {
    const asked = InputDialog.getInt(mountColumn(), 'Title', 'Value:', 15, 10, 20);
    await keyboard.press('9', '9');
    expect([modal().querySelector('input').value, named('OK').disabled]).toEqual(['9', true]);
    await keyboard.press('Enter');
    expect([modal().querySelector('input').value, named('OK').disabled]).toEqual(['15', false]);
    await mouse.click(named('Cancel'));
    expect(await asked).toBe(null);
  });
});
