// Lines that a Qt programmer writes without thinking, and what a user does next.
import { Action, connect, Dialog, InputDialog, Label, LineEdit, Menu, MessageBox } from 'slotkit';
import { processEvents, PushButton, TabWidget, VBoxLayout, Widget } from 'slotkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { fill, mount, mountColumn } from '../widgets.js';
import { ClickCounter } from './click-counter.js';
import { modal, named, openMenus, showEditor } from './support.js';

function spyOn(...target) {
  const spy = vi.spyOn(...target);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('a dialog', () => {
  test.each([
    ['a parent', 'Escape'],
    ['a parent', 'Enter'],
    ['no parent', 'Escape'],
  ])('with %s gives the caret back after %s', async (kind, key) => {
    const field = new LineEdit();
    const top = mountColumn(field);
    field.focus();
    await keyboard.type('ac');
    await keyboard.press('ArrowLeft');
    const answer = InputDialog.getText(kind === 'a parent' ? top : null, 'Name', 'Name:');
    await keyboard.press('x', key);
    await answer;
    await keyboard.type('b');
    expect(field.text).toBe('abc');
  });

  test('opens with the text of its first field selected', async () => {
    const field = new LineEdit('old');
    const dialog = fill(new Dialog(mount(new Widget())), VBoxLayout, field);
    void dialog.exec();
    await keyboard.type('new');
    expect(field.text).toBe('new');
  });

  test('with no parent leaves the page as it closes, and can open again', async () => {
    const dialog = fill(new Dialog(), VBoxLayout, new Label('x'));
    for (const result of ['rejected', 'accepted']) {
      const answer = dialog.exec();
      expect(dialog.contains(modal())).toBe(true);
      dialog.done(result);
      expect([await answer, dialog.isConnected]).toEqual([
        result === 'accepted' ? result : null,
        false,
      ]);
    }
  });

  test('lets Enter click the first button that may be the default, and keeps the focus', async () => {
    const [field, log] = [new LineEdit(), []];
    const buttons = ['Delete', 'Find'].map((text) => new PushButton(text));
    const dialog = fill(new Dialog(mount(new Widget())), VBoxLayout, field, ...buttons);
    buttons[0].setAutoDefault(false);
    for (const button of buttons) connect(button, 'clicked', dialog, () => log.push(button.text));
    void dialog.exec();
    await keyboard.press('Enter', 'a');
    expect([log, field.text]).toEqual([['Find'], 'a']);
  });

  test("stays open on Safari's Enter that confirms a composition", () => {
    void InputDialog.getText(mount(new Widget()), 'Name', 'Name:');
    const enter = { key: 'Enter', keyCode: 229, bubbles: true, composed: true };
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', enter));
    expect(modal()).not.toBeNull();
  });
});

describe('a question', () => {
  function twoTabs() {
    const [tabs, front, back] = [mount(new TabWidget()), new Widget(), new Widget()];
    tabs.addTab(front, 'Front');
    tabs.addTab(back, 'Back');
    return { tabs, front, back };
  }

  test.each([
    ['is on a tab at the back', ({ back }) => back],
    ['is disabled', ({ front }) => (front.setEnabled(false), front)],
    ['is hidden', ({ front }) => (front.hide(), front)],
  ])('can be answered when its parent %s', async (_, parentIn) => {
    const answer = MessageBox.question(parentIn(twoTabs()), 'Save', 'Save it?');
    expect(named('Yes').getBoundingClientRect().width).toBeGreaterThan(0);
    await keyboard.press('Enter');
    expect([await answer, modal()]).toEqual([true, null]);
  });

  test('stays when its parent goes to the back', async () => {
    const { tabs, front } = twoTabs();
    const answer = MessageBox.question(front, 'Save', 'Save it?');
    tabs.setCurrentIndex(1);
    await keyboard.press('Enter');
    expect(await answer).toBe(true);
  });

  test.each(['hide', 'destroy'])("is cancelled by its window's %s()", async (method) => {
    const { tabs, back } = twoTabs();
    const answer = MessageBox.warning(back, 'Save', 'Save it?', ['Save', 'Discard']);
    tabs[method]();
    expect([await answer, modal()]).toEqual(['Cancel', null]);
  });
});

describe('menus', () => {
  test('clear() leaves no submenu in the page', () => {
    const { file } = showEditor();
    const count = () => (processEvents(), document.querySelectorAll('.sk-menu').length);
    const before = count();
    for (let round = 0; round < 3; round++) {
      file.clear();
      file.addMenu('Recent').addAction('notes.txt');
    }
    expect(count()).toBe(before);
  });

  test('a slow, straight move to an item of a submenu crosses the other titles', async () => {
    const [menu, log] = [new Menu(mount(new Widget())), []];
    for (const title of ['A', 'B', 'C', 'D', 'E']) {
      const submenu = menu.addMenu(`The submenu ${title}`);
      for (const n of [1, 2, 3, 4, 5]) submenu.addAction(`${title}${n}`);
    }
    connect(menu, 'triggered', menu, (action) => log.push(action.text));
    menu.popup({ x: 20, y: 20 });
    const from = named('The submenu A').getBoundingClientRect();
    const start = { x: from.x + 20, y: from.y + from.height / 2 };
    await mouse.move(start);
    await expect.poll(openMenus).toContain('The submenu A');
    const to = named('A5').getBoundingClientRect();
    const end = { x: to.x + to.width / 2, y: to.y + to.height / 2 };
    vi.useFakeTimers({ toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    for (let step = 1; step <= 10; step++) {
      const along = (axis) => start[axis] + ((end[axis] - start[axis]) * step) / 10;
      await mouse.move({ x: along('x'), y: along('y') });
      vi.advanceTimersByTime(100);
    }
    await mouse.click(end);
    expect(log).toEqual(['A5']);
  });
});

describe('shortcuts', () => {
  function editorWith(keys) {
    const { main, file, log } = showEditor();
    main.setCentralWidget(new PushButton('No field'));
    const action = new Action('Mine', main);
    action.setShortcut(keys);
    file.addAction(action);
    connect(action, 'triggered', main, () => log.push('Mine'));
    processEvents();
    main.centralWidget.focus();
    return log;
  }

  test('Redo is Ctrl+Shift+Z and Ctrl+Y', async () => {
    const log = editorWith('Redo');
    await keyboard.press('Control+Shift+Z', 'Control+y');
    expect(log).toEqual(['Mine', 'Mine']);
  });

  test('on a Mac, Redo has no Ctrl+Y and the menu shows its signs', async () => {
    spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (Macintosh)');
    const log = editorWith('Redo');
    await keyboard.press('Meta+y');
    await mouse.click(named('File'));
    expect([log, named('Mine').textContent]).toEqual([[], 'Mine⇧⌘Z']);
  });

  test('a letter that AltGr types is no Ctrl+Alt shortcut', async () => {
    const log = editorWith('Ctrl+Alt+S');
    const ctrlAlt = 3;
    await keyboard.pressOnLayout('ś', 'KeyS', ctrlAlt);
    expect(log).toEqual([]);
    await keyboard.pressOnLayout('ы', 'KeyS', ctrlAlt);
    expect(log).toEqual(['Mine']);
  });
});

test('assigning to a getter of a drop-in element warns, and changes nothing', () => {
  const warn = spyOn(console, 'warn').mockImplementation(() => {});
  const counter = mount(new ClickCounter(), { width: '200px' });
  counter.width = 50;
  expect([counter.width, warn.mock.calls]).toEqual([200, [[expect.stringContaining('width')]]]);
});
