import { Action, ActionGroup, BaseObject, connect } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

function radioGroup(...names) {
  const group = new ActionGroup();
  for (const name of names) group.addAction(name).setCheckable(true);
  return [group, ...group.actions];
}

describe('Action', () => {
  test('takes its icon text and tool tip from its text', () => {
    const action = new Action('Save R&&D &As...');
    expect([action.iconText, action.toolTip]).toEqual(['Save R&D As', 'Save R&D As']);
  });

  test('can be made from a parent alone', () => {
    const parent = new BaseObject();
    expect(new Action(parent).parent).toBe(parent);
  });

  test('says that it has changed only when it has', () => {
    const action = new Action('Cut');
    const spy = new SignalSpy(action.changed);
    action.setText('Cut');
    action.setEnabled(true);
    action.setEnabled(false);
    expect(spy.count).toBe(1);
  });

  test.each([
    ['shift+ctrl+z', 'Ctrl+Shift+Z'],
    ['Escape', 'Esc'],
    ['Return', 'Enter'],
    ['alt+ArrowLeft', 'Alt+Left'],
    ['pgdown', 'PgDown'],
    ['f2', 'F2'],
    ['Ctrl++', 'Ctrl++'],
    ['Save', 'Ctrl+S'],
    ['', ''],
  ])('shows the shortcut %j as %j', (given, shown) => {
    const action = new Action();
    action.setShortcut(given);
    expect(action.shortcut).toBe(shown);
  });

  test('warns of an unknown key, and refuses what is no shortcut', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    new Action().setShortcuts(['Del', 'Ctrl+Delte']);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/unknown key "Delte".* Del,/)]]);
    expect(() => new Action().setShortcut('Ctrl-S')).toThrow('"Ctrl-S" is no shortcut');
  });
});

describe('ActionGroup', () => {
  test("unchecks the old action first, and emits after the new one's signals", () => {
    const [group, a, b] = radioGroup('a', 'b');
    a.trigger();
    const heard = [];
    for (const one of [a, b]) connect(one, 'toggled', group, (on) => heard.push([one.text, on]));
    connect(group, 'triggered', group, ({ text }) => heard.push(text));
    b.trigger();
    b.trigger();
    expect(heard).toEqual([['a', false], ['b', true], 'b', 'b']);
  });

  test('disables its members, and leaves their own state alone', () => {
    const [group, a, b] = radioGroup('a', 'b');
    b.setEnabled(false);
    group.setEnabled(false);
    a.trigger();
    group.setEnabled(true);
    expect([a.isChecked, a.isEnabled, b.isEnabled]).toEqual([false, true, false]);
  });

  test('lets several be checked when it is not exclusive', () => {
    const [group, a, b] = radioGroup('a', 'b');
    group.setExclusive(false);
    a.trigger();
    b.trigger();
    expect([a.isChecked, b.isChecked, group.checkedAction]).toEqual([true, true, null]);
  });

  test('forgets an action that is destroyed or joins another group', () => {
    const [group, a, b] = radioGroup('a', 'b');
    a.destroy();
    new ActionGroup().addAction(b);
    expect(group.actions).toEqual([]);
  });
});
