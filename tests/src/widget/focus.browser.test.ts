import {
  connect,
  Dialog,
  HBoxLayout,
  htmlNode,
  Label,
  LineEdit,
  processEvents,
  PushButton,
  setTabOrder,
  Shortcut,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { fill, mount, mountColumn } from '../widgets.js';

const buttons = (...texts) => texts.map((text) => new PushButton(text));
const focusedText = () => document.activeElement.textContent;

describe.each([
  ['disabled', (widget) => widget.setEnabled(false)],
  ['hidden', (widget) => widget.hide()],
  ['destroyed', (widget) => widget.destroy()],
  ['orphaned', (widget) => widget.setParent(null)],
])('the focus moves on from a widget that is %s', (_way, lose) => {
  test('to the next one that can take it', async () => {
    const [a, b, c, d] = buttons('a', 'b', 'c', 'd');
    mountColumn(a, b, c, d);
    c.setEnabled(false);
    connect(b, 'clicked', b, () => lose(b));
    await mouse.click(b);
    expect(focusedText()).toBe('d');
  });

  test('from inside it, and round to the first', () => {
    const [a, b, c] = buttons('a', 'b', 'c');
    const group = fill(new Widget(), HBoxLayout, b, c);
    mountColumn(a, group);
    b.focus();
    lose(group);
    processEvents();
    expect([a.hasFocus, b.hasFocus]).toEqual([true, false]);
  });

  test('to the window if there is no other, so that shortcuts work', async () => {
    const [only] = buttons('only');
    const top = mountColumn(only, new Label('text'));
    const spy = new SignalSpy(new Shortcut('F2', top).activated);
    only.focus();
    lose(only);
    await keyboard.press('F2');
    expect([spy.count, top.hasFocus]).toEqual([1, true]);
  });

  test('unless the program has placed it', () => {
    const [a, b, c] = buttons('a', 'b', 'c');
    mountColumn(a, b, c);
    b.focus();
    lose(b);
    a.focus();
    processEvents();
    expect(focusedText()).toBe('a');
  });
});

describe('an early focus()', () => {
  test('is remembered until the widget is in the page, and the latest wins', () => {
    const [a, b, c] = buttons('a', 'b', 'c');
    c.focus();
    b.focus();
    const top = mountColumn(a, b, c);
    expect([focusedText(), top.hasFocusWithin, top.hasFocus]).toEqual(['b', true, false]);
  });

  test('is forgotten once the focus has moved in the window', async () => {
    const [a, b] = buttons('a', 'b');
    mountColumn(a, b);
    a.hide();
    a.focus();
    await mouse.click(b);
    a.show();
    processEvents();
    expect(focusedText()).toBe('b');
  });

  test('is served once', () => {
    const [a] = buttons('a');
    a.focus();
    const top = mountColumn(a);
    document.body.append(top);
    processEvents();
    expect(a.hasFocus).toBe(false);
  });

  test('chooses the field that a dialog opens on', async () => {
    const [first, second] = [new LineEdit(), new LineEdit()];
    const dialog = fill(new Dialog(mount(new Widget())), VBoxLayout, first, second);
    second.focus();
    dialog.show();
    await keyboard.type('x');
    expect([first.text, second.text]).toEqual(['', 'x']);
  });
});

test.each(['textarea', 'div'])('a disabled widget takes no typing in its %s', async (tag) => {
  const field = htmlNode(tag, { contenteditable: '' });
  class Editor extends Widget {
    get focusElement() {
      return field;
    }
    paintEvent() {
      if (!field.parentNode) this.append(field);
    }
  }
  const editor = new Editor();
  const top = mountColumn(editor);
  for (const [isEnabled, key] of [
    [false, 'a'],
    [true, 'b'],
  ]) {
    top.setEnabled(isEnabled);
    await mouse.click(field);
    await keyboard.type(key);
  }
  expect(field.value ?? field.textContent).toBe('b');
});

test('an unknown focus policy names those that there are', () => {
  expect(() => new Widget().setFocusPolicy('TabFocus')).toThrow(/"TabFocus".*StrongFocus/);
});

test('Tab follows setTabOrder() both ways, and leaves the window at its ends', async () => {
  const [a, b, c] = buttons('a', 'b', 'c');
  setTabOrder(c, b);
  setTabOrder(b, a);
  const outside = (text) => {
    const button = document.body.appendChild(htmlNode('button', {}, text));
    onTestFinished(() => button.remove());
    return button;
  };
  outside('before').focus();
  mountColumn(a, b, c);
  outside('after');
  const visit = async (key, times) => {
    const texts = [];
    for (let i = 0; i < times; i++) texts.push(await keyboard.press(key).then(focusedText));
    return texts;
  };
  expect(await visit('Tab', 4)).toEqual(['c', 'b', 'a', 'after']);
  expect(await visit('Shift+Tab', 4)).toEqual(['a', 'b', 'c', 'before']);
});
