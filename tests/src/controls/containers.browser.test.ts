import {
  FormLayout,
  GroupBox,
  HBoxLayout,
  Label,
  LineEdit,
  PlainTextEdit,
  processEvents,
  PushButton,
  ScrollArea,
  Splitter,
  StackedWidget,
  TabWidget,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { axeViolations, keyboard, mouse, touch } from '../../support/input.js';
import { fill, Hinted, mount, mountColumn, rectOf } from '../widgets.js';
import { logOf } from './support.js';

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

  test('stretches a resizable widget, and scrolls to a child', () => {
    const [area, last] = [new ScrollArea(), new Hinted()];
    const content = fill(new Widget(), VBoxLayout, last);
    area.setWidget(content);
    area.setWidgetResizable(true);
    mount(area, { height: '100px' });
    expect(content.offsetHeight).toBe(100);
    last.setFixedHeight(20);
    const tall = new Hinted();
    tall.setFixedHeight(500);
    content.layout.addWidget(tall);
    content.layout.addWidget(last);
    area.ensureWidgetVisible(last);
    expect(area.scrollTop).toBe(420);
  });
});

describe('StackedWidget', () => {
  test('shows one page, and keeps the size of the largest', () => {
    const [stack, small, large] = [new StackedWidget(), new Label('a'), new Label('a\nb\nc')];
    stack.addWidget(small);
    stack.addWidget(large);
    mountColumn(stack);
    const before = rectOf(stack);
    expect([small.isVisible, large.isVisible, stack.innerText]).toEqual([true, false, 'a']);
    stack.setCurrentWidget(large);
    expect([small.isVisible, large.isVisible, rectOf(stack)]).toEqual([false, true, before]);
  });

  test('the focus leaves a page with it, and Tab never reaches another page', async () => {
    const [stack, first, second] = [new StackedWidget(), new LineEdit(), new LineEdit()];
    const after = new LineEdit();
    stack.addWidget(first);
    stack.addWidget(second);
    mountColumn(stack, after);
    first.focus();
    await keyboard.press('Tab');
    expect(after.hasFocus).toBe(true);
    first.focus();
    stack.setCurrentIndex(1);
    await expect.poll(() => second.hasFocus).toBe(true);
  });

  test.each([0, 1])('gives up page %i when it moves to another layout, where it shows', (index) => {
    const [stack, pages] = [new StackedWidget(), [new Label('a'), new Label('b')]];
    for (const page of pages) stack.addWidget(page);
    mountColumn(stack, pages[index]);
    expect([stack.count, ...pages.map((page) => page.isVisible)]).toEqual([1, true, true]);
  });
});

describe('TabWidget', () => {
  function threeTabs() {
    const tabs = new TabWidget();
    for (const text of ['&One', '&Two', 'T&hree']) tabs.addTab(new LineEdit(), text);
    mountColumn(tabs);
    return [tabs, new SignalSpy(tabs.currentChanged), tabs.querySelectorAll('[role=tab]')];
  }

  test('turns by mouse, finger and mnemonic', async () => {
    const [tabs, spy, buttons] = threeTabs();
    await mouse.click(buttons[1]);
    await touch.tap(buttons[2]);
    await expect.poll(() => tabs.currentIndex).toBe(2);
    await keyboard.press('Alt+o');
    expect(spy.values).toEqual([1, 2, 0]);
    expect([...buttons].map((tab) => tab.ariaSelected)).toEqual(['true', 'false', 'false']);
  });

  test.each([
    ['ltr', [1, 0, 2, 0, 2]],
    ['rtl', [2, 0, 1, 0, 2]],
  ])('the arrows go round the tabs, %s, and Tab enters the page', async (dir, indexes) => {
    const [tabs, spy] = threeTabs();
    tabs.dir = dir;
    tabs.focus();
    await keyboard.press('ArrowRight', 'ArrowLeft', 'ArrowLeft', 'Home', 'End', 'Tab');
    expect([spy.values, tabs.currentWidget.hasFocus]).toEqual([indexes, true]);
  });

  test('leaves a tab that is disabled, and the keys pass over it', async () => {
    const [tabs, spy] = threeTabs();
    tabs.setTabEnabled(0, false);
    tabs.focus();
    await keyboard.press('ArrowLeft', 'Alt+o');
    expect(spy.values).toEqual([1, 2]);
  });

  test('the texts stay with their pages', () => {
    const [tabs] = threeTabs();
    tabs.widget(0).destroy();
    tabs.insertTab(1, new Widget(), 'New');
    tabs.setTabText(0, 'Second');
    processEvents();
    const texts = [...tabs.querySelectorAll('[role=tab]')].map((tab) => tab.textContent);
    expect(texts).toEqual(['Second', 'New', 'Three']);
  });
});

describe('GroupBox', () => {
  test('unchecked, it disables its children, later ones too, and gives back only what it took', async () => {
    const [box, on, off] = [new GroupBox('Extras'), new LineEdit(), new LineEdit()];
    off.setEnabled(false);
    box.setCheckable(true);
    const log = logOf(box, 'toggled');
    mountColumn(fill(box, VBoxLayout, on, off));
    await mouse.click(box.querySelector('legend'));
    const late = new LineEdit(box);
    processEvents();
    const states = () => [on, off, late].map((edit) => edit.isEnabled);
    expect(states()).toEqual([false, false, false]);
    await keyboard.press('Space');
    expect(states()).toEqual([true, false, true]);
    expect(log).toEqual(['toggled:false', 'toggled:true']);
  });

  test('its mnemonic focuses the first field', async () => {
    const [outside, inside] = [new LineEdit(), new LineEdit()];
    mountColumn(outside, fill(new GroupBox('&Extras'), VBoxLayout, inside));
    outside.focus();
    await keyboard.press('Alt+e');
    expect(inside.hasFocus).toBe(true);
  });

  test('as in Qt, a placed child counts from the corner of the box, title included', () => {
    const box = new GroupBox('Extras');
    const button = new PushButton('Go', box);
    button.setGeometry(10, 20, 75, 23);
    mountColumn(box);
    expect(rectOf(button)).toEqual([10, 20, 75, 23]);
  });
});

describe('Splitter', () => {
  function split(orientation = 'Horizontal', count = 2) {
    const splitter = new Splitter(orientation);
    for (let i = 0; i < count; i++) splitter.addWidget(new Widget());
    const length = `${300 + 7 * (count - 1)}px`;
    return mount(splitter, { width: length, height: length });
  }
  const handlesOf = (splitter) =>
    [...splitter.querySelectorAll('[role=separator]')].filter((one) => one.checkVisibility());

  function shifted(element, x, y) {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2 + x, y: box.y + box.height / 2 + y };
  }

  test.each([
    ['Horizontal', 'ltr', [190, 110]],
    ['Horizontal', 'rtl', [110, 190]],
    ['Vertical', 'ltr', [170, 130]],
  ])('follows the mouse: %s, %s', async (orientation, dir, sizes) => {
    const splitter = split(orientation);
    splitter.dir = dir;
    const [handle] = handlesOf(splitter);
    const spy = new SignalSpy(splitter.splitterMoved);
    await mouse.move(handle);
    await mouse.down();
    await mouse.move(shifted(handle, 40, 20));
    await mouse.up();
    await mouse.move(shifted(handle, 2, 2));
    expect([splitter.sizes, spy.values.at(-1)]).toEqual([sizes, { pos: sizes[0], index: 1 }]);
  });

  test('follows a finger', async () => {
    const splitter = split();
    const [handle] = handlesOf(splitter);
    await touch.start(handle);
    await touch.move(shifted(handle, -50, 0));
    await touch.end();
    await expect.poll(() => splitter.sizes).toEqual([100, 200]);
  });

  test('the keys move one handle, as far as the minimums of its two widgets', async () => {
    const splitter = split('Horizontal', 3);
    splitter.widget(0).setMinimumWidth(30);
    splitter.widget(1).setMinimumWidth(40);
    processEvents();
    handlesOf(splitter)[0].focus();
    const seen = [];
    for (const key of ['ArrowRight', 'End', 'Home']) {
      await keyboard.press(key);
      seen.push(splitter.sizes);
    }
    expect(seen).toEqual([
      [116, 84, 100],
      [160, 40, 100],
      [30, 170, 100],
    ]);
  });

  test('takes sizes and stretch as proportions', () => {
    const splitter = split();
    splitter.setStretchFactor(0, 2);
    splitter.setStretchFactor(1, 1);
    expect(splitter.sizes).toEqual([200, 100]);
    splitter.setSizes([1, 4]);
    expect(splitter.sizes).toEqual([60, 240]);
  });

  test('has a handle between each two visible children, however they come and go', () => {
    const splitter = split('Horizontal', 3);
    const first = new Widget();
    splitter.insertWidget(0, first);
    new Widget(splitter);
    processEvents();
    expect([splitter.indexOf(first), rectOf(first)[0], handlesOf(splitter).length]).toEqual([
      0, 0, 4,
    ]);
    first.hide();
    splitter.widget(2).destroy();
    expect([splitter.count, handlesOf(splitter).length]).toEqual([4, 2]);
  });
});

describe('FormLayout', () => {
  test('lines the fields up beside their labels, and keeps its rows at the top', () => {
    const top = new Widget();
    const form = new FormLayout(top);
    const [name, wide, inner, row] = [
      new LineEdit(),
      new LineEdit(),
      new LineEdit(),
      new HBoxLayout(),
    ];
    row.addWidget(inner);
    form.addRow('&Name:', name);
    form.addRow('A longer label:', row);
    form.addRow(wide);
    mount(top, { width: '400px', height: '400px' });
    const [x, y, width, height] = rectOf(name);
    expect([y, x + width, name.native.labels[0].textContent]).toEqual([0, 400, 'Name:']);
    expect(rectOf(inner)).toEqual([x, height + 6, width, height]);
    expect(rectOf(wide)).toEqual([0, 2 * (height + 6), 400, height]);
    form.setRowVisible(1, false);
    expect([rectOf(wide)[1], form.rowCount]).toEqual([height + 6, 3]);
  });

  test('gives spare height to a field that expands, and its label stays at the top', () => {
    const [top, notes] = [new Widget(), new PlainTextEdit()];
    const form = new FormLayout(top);
    form.addRow('Notes:', notes);
    mount(top, { height: '400px' });
    const [, y, , height] = rectOf(form.labelForField(notes));
    expect([rectOf(notes)[3], y, height]).toEqual([400, 0, 36]);
  });
});

test('a tall form gives spare height only to a field that expands', () => {
  const top = mount(new Widget(), { height: '400px' });
  const [form, label, notes] = [new FormLayout(top), new Label('Text'), new Widget()];
  form.addRow('Plain:', label);
  expect(rectOf(label)[3]).toBeLessThan(50);
  notes.setSizePolicy('Expanding', 'Expanding');
  form.addRow('Notes:', notes);
  expect(rectOf(notes)[3]).toBeGreaterThan(340);
});
