import { Label, LineEdit, MainWindow, processEvents } from 'slotkit';
import { PushButton, VBoxLayout, Widget } from 'slotkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { axeViolations, keyboard, mouse, useViewport } from '../../support/input.js';
import { ClickCounter } from '../app/click-counter.js';
import { fill, mount, probe } from '../widgets.js';

function show(widget, title = '') {
  onTestFinished(() => widget.destroy());
  widget.setWindowTitle(title);
  window.focus();
  widget.show();
  processEvents();
  return widget;
}

const form = (...widgets) => fill(new Widget(), VBoxLayout, ...widgets);
const frameOf = (widget) => widget.closest('[role=dialog]');

describe('show() on a widget that was never placed', () => {
  test('puts it into the page with its title and its size, ready for typing', async () => {
    const field = new LineEdit();
    const top = form(new Label('Name'), field, new PushButton('Go'));
    top.resize(320, 200);
    show(top, 'Greeter');
    await keyboard.type('Ada');
    expect([top.parentNode, document.title, top.size, field.text]).toEqual([
      document.body,
      'Greeter',
      { width: 320, height: 200 },
      'Ada',
    ]);
  });

  test('lets a window with no control hear the keys, even after a click beside it', async () => {
    const log = [];
    show(probe('top', log, ['keyPress']));
    await keyboard.press('a');
    await mouse.click({ x: 900, y: 600 });
    await keyboard.press('b');
    expect(log).toEqual(['top:keyPress', 'top:keyPress']);
  });

  test('gives a widget that only paints a size', () => {
    expect(show(new Widget()).size).toEqual({ width: 640, height: 480 });
  });

  test('leaves the focus where setFocus() asked for it', () => {
    const second = new LineEdit();
    const top = form(new LineEdit(), second);
    second.focus();
    show(top);
    expect(second.hasFocus).toBe(true);
  });

  test('close() takes it out of the page, and show() brings it back', () => {
    const top = show(form(new Label('x')));
    top.close();
    expect([top.isConnected, top.isVisible]).toEqual([false, false]);
    top.show();
    expect([top.isVisible, top.isConnected]).toEqual([true, true]);
  });

  test.each([
    ['a parent', (widget, host) => widget.setParent(host)],
    ['a layout', (widget) => new VBoxLayout().addWidget(widget)],
    ['a place', (widget) => document.createElement('div').append(widget)],
    ['hide()', (widget) => widget.hide()],
  ])('makes no window of one that gets %s before the next paint', (_, place) => {
    const widget = new PushButton('x');
    onTestFinished(() => widget.destroy());
    widget.show();
    place(widget, new Widget());
    processEvents();
    expect(widget.isConnected).toBe(false);
  });

  test("leaves the page's focus alone if it is a drop-in element", () => {
    const field = mount(new LineEdit());
    field.focus();
    const counter = show(new ClickCounter());
    expect([counter.isVisible, field.hasFocus]).toEqual([true, true]);
  });
});

test('show() does not bring back a widget that the page has taken out', () => {
  const widget = mount(new Label('x'));
  widget.remove();
  show(widget);
  expect(widget.isConnected).toBe(false);
});

describe('a later window', () => {
  function showTwo() {
    const [first, second] = [new LineEdit(), new LineEdit()];
    first.setAccessibleName('First');
    second.setAccessibleName('Second');
    show(form(first), 'Main');
    return { first, second, tool: show(form(second), 'Tool') };
  }

  test('floats under its title, takes the focus, and is not modal', async () => {
    const { first, second, tool } = showTwo();
    await keyboard.type('b');
    await mouse.click(first);
    await keyboard.type('a');
    expect([first.text, second.text, document.title]).toEqual(['a', 'b', 'Main']);
    expect(frameOf(tool).innerText).toContain('Tool');
    expect(await axeViolations(frameOf(tool))).toEqual([]);
  });

  test('asks closeEvent() on its close button, and gives the focus back', async () => {
    const { first, tool } = showTwo();
    const frame = frameOf(tool);
    tool.closeEvent = (event) => event.ignore();
    await mouse.click(frame.querySelector('button'));
    expect(tool.isVisible).toBe(true);
    delete tool.closeEvent;
    await mouse.click(frame.querySelector('button'));
    await keyboard.type('a');
    expect([tool.isVisible, frame.isConnected, first.text]).toEqual([false, false, 'a']);
  });

  test('is dragged by its title, and stays in a small viewport', async () => {
    const { tool } = showTwo();
    const [before, title] = [tool.pos, frameOf(tool).querySelector('b').getBoundingClientRect()];
    await mouse.move({ x: title.x + 5, y: title.y + 5 });
    await mouse.down();
    await mouse.move({ x: title.x + 505, y: title.y + 55 });
    await mouse.up();
    tool.hide();
    tool.show();
    expect(tool.pos).toEqual({ x: before.x + 500, y: before.y + 50 });
    await useViewport(360, 640);
    expect(frameOf(tool).getBoundingClientRect().right).toBeLessThanOrEqual(360);
  });

  test('takes the keys again after a press on its title', async () => {
    const { first, second, tool } = showTwo();
    await mouse.click(first);
    await mouse.click(frameOf(tool).querySelector('b'));
    await keyboard.type('b');
    expect([first.text, second.text]).toEqual(['', 'b']);
  });

  test('gives the focus back to a field in a shadow root', () => {
    show(new Label('Main'));
    const field = new LineEdit();
    mount(new Widget()).attachShadow({ mode: 'open' }).append(field);
    field.focus();
    show(form(new LineEdit())).close();
    expect(field.hasFocus).toBe(true);
  });

  test('takes over the page from a window that closes in the same breath', () => {
    const [login, main] = [show(form(new LineEdit())), new MainWindow()];
    onTestFinished(() => main.destroy());
    main.setWindowTitle('Welcome');
    main.show();
    login.close();
    expect([main.width, document.title]).toEqual([innerWidth, 'Welcome']);
  });

  test('is large enough for children that have only been moved', () => {
    show(new Label('Main'));
    const tool = new Widget();
    const [label, button] = [new Label('Some words', tool), new PushButton('Quit', tool)];
    label.move(150, 10);
    button.move(20, 60);
    show(tool);
    expect(tool.width).toBeCloseTo(150 + label.sizeHint().width, -0.5);
    expect([label.height, tool.height]).toEqual([label.sizeHint().height, 60 + button.height]);
  });

  test('goes where move() puts it', () => {
    const { tool } = showTwo();
    tool.move(200, 150);
    expect(tool.pos).toEqual({ x: 200, y: 150 });
  });

  test('has the focus if it is the last of several that are shown at once', async () => {
    const fields = [new LineEdit(), new LineEdit(), new LineEdit()];
    window.focus();
    for (const top of fields.map((field) => form(field))) {
      onTestFinished(() => top.destroy());
      top.show();
    }
    await keyboard.type('a');
    expect(fields.map(({ text }) => text)).toEqual(['', '', 'a']);
  });

  test('leaves nothing behind when it is destroyed or gets a parent', () => {
    const { first, tool } = showTwo();
    const other = show(new Label('x'));
    tool.destroy();
    other.setParent(first.parentWidget);
    processEvents();
    expect([document.querySelector('[role=dialog]'), other.isVisible]).toEqual([null, true]);
  });
});
