import { CheckBox, Dialog, LineEdit, PushButton, Shortcut, VBoxLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { beforeEach, expect, test } from 'vitest';
import { keyboard } from '../../support/input.js';
import { fill, mount, mountColumn, probe } from '../widgets.js';

let heard;
beforeEach(() => {
  const listening = new AbortController();
  heard = [];
  for (const type of ['keydown', 'keypress', 'keyup']) {
    document.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`), listening);
  }
  return () => listening.abort();
});

test('an accepted key stops at the widget, which still gets its release', async () => {
  const log = [];
  mount(probe('w', log, ['keyPress', 'keyRelease'], { accepted: ['keyPress'] })).focus();
  await keyboard.press('a', 'ArrowRight');
  expect([heard, log.length]).toEqual([[], 4]);
});

test('an ignored key goes on, also after the same key was accepted', async () => {
  mount(probe('w', [], ['keyPress'])).focus();
  await keyboard.press('a');
  mount(new Widget()).focus();
  await keyboard.press('a');
  expect(heard).toEqual(['keydown a', 'keypress a', 'keyup a']);
});

test('Tab always goes on', async () => {
  mountColumn(new LineEdit(), new LineEdit()).childWidgets[0].focus();
  await keyboard.press('Tab');
  expect(heard).toEqual(['keydown Tab', 'keyup Tab']);
});

test("a shortcut's key stops, with its repeats", async () => {
  const top = mount(new Widget());
  const spy = new SignalSpy(new Shortcut('P', top).activated);
  top.focus();
  await keyboard.down('p');
  await keyboard.down('p');
  await keyboard.up('p');
  expect([heard, spy.count]).toEqual([[], 1]);
});

test('a control keeps the keys that it uses, and they still work', async () => {
  const [edit, button, box] = [new LineEdit(), new PushButton('Go'), new CheckBox('On')];
  const clicks = new SignalSpy(button.clicked);
  mountColumn(edit, button, box);
  edit.focus();
  await keyboard.press('n', 'ArrowLeft', 'F2');
  button.focus();
  await keyboard.press('Space', 'Enter');
  box.focus();
  await keyboard.press('Space');
  expect([edit.text, clicks.count, box.isChecked]).toEqual(['n', 2, true]);
  expect(heard).toEqual(['keydown F2', 'keyup F2']);
});

test('a field shares the commands that do not edit it', async () => {
  const edit = new LineEdit();
  const top = mountColumn(edit);
  const keys = ['Alt+F', 'Ctrl+Shift+A', 'Ctrl+Shift+Z'];
  const spies = keys.map((one) => new SignalSpy(new Shortcut(one, top).activated));
  edit.focus();
  await keyboard.press('Alt+f', 'Control+Shift+a', 'Control+Shift+z');
  expect(spies.map((spy) => spy.count)).toEqual([1, 1, 0]);
});

test.each([
  ['with a parent', () => new Dialog(mount(new Widget()))],
  ['without one', () => mount(new Dialog())],
])('Escape closes a dialog %s, and the page hears nothing of it', async (_kind, make) => {
  const answer = fill(make(), VBoxLayout, new PushButton('OK')).exec();
  await keyboard.press('Escape');
  expect([await answer, heard]).toEqual([null, []]);
});
