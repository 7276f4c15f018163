import { Action, LineEdit, PushButton, Shortcut, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard } from '../../../support/input.js';
import { mountColumn } from '../../widgets.js';

/** A window in which `holder` has the action, and a button beside it has the focus. */
function setUp(...keys) {
  const [holder, button, field] = [new Widget(), new PushButton('Focus'), new LineEdit()];
  const top = mountColumn(holder, button, field);
  const action = new Action('Act', top);
  action.setShortcuts(keys);
  holder.addAction(action);
  button.focus();
  return { top, holder, field, action, spy: new SignalSpy(action.triggered) };
}

test('each shortcut of an action works anywhere in the window', async () => {
  const { spy } = setUp('P', 'Esc', 'Ctrl+Shift+Z', 'Shift+1');
  await keyboard.press('p', 'Escape', 'Control+Shift+Z', 'Shift+Digit1', 'Control+z', '1', 'q');
  expect(spy.count).toBe(4);
});

test.each([
  ['Esc', 'Escape'],
  ['Return', 'Enter'],
  ['Del', 'Delete'],
  ['Left', 'ArrowLeft'],
  ['PgUp', 'PageUp'],
])("a Shortcut takes Qt's name %s", async (name, key) => {
  const top = mountColumn();
  const spy = new SignalSpy(new Shortcut(name, top).activated);
  top.focus();
  await keyboard.press(key);
  expect(spy.count).toBe(1);
});

test('a letter goes by its place on a Russian layout', async () => {
  const { spy } = setUp('N', 'Ctrl+S');
  await keyboard.pressOnLayout('т', 'KeyN');
  await keyboard.pressOnLayout('ы', 'KeyS', 2);
  expect(spy.count).toBe(2);
});

test('a field keeps the keys that type or edit', async () => {
  const { field, spy } = setUp('N', '1', 'Del', 'Ctrl+S');
  field.focus();
  await keyboard.press('n', '1', 'Delete', 'Control+s');
  expect([field.text, spy.count]).toEqual(['n1', 1]);
});

test.each([
  ['disabled', ({ action }) => action.setEnabled(false)],
  ['hidden', ({ action }) => action.setVisible(false)],
  ['destroyed', ({ action }) => action.destroy()],
  ['removed', ({ action, holder }) => holder.removeAction(action)],
  ['in a hidden widget', ({ holder }) => holder.hide()],
  ['in a disabled widget', ({ holder }) => holder.setEnabled(false)],
  ['for its widget alone', ({ action }) => action.setShortcutContext('WidgetWithChildren')],
])('the key of an action that is %s goes on to the page', async (_state, act) => {
  const parts = setUp('N');
  const heard = [];
  document.onkeydown = (event) => heard.push([event.key, event.defaultPrevented]);
  onTestFinished(() => (document.onkeydown = null));
  act(parts);
  await keyboard.press('n');
  expect([parts.spy.count, heard]).toEqual([0, [['n', false]]]);
});

test.each([
  [false, 1],
  [true, 3],
])('with autoRepeat %s, a held key triggers %i times', async (repeats, count) => {
  const { action, spy } = setUp('N');
  action.setAutoRepeat(repeats);
  for (let i = 0; i < 3; i++) await keyboard.down('n');
  await keyboard.up('n');
  expect(spy.count).toBe(count);
});
