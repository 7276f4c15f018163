import { Label, LineEdit, MainWindow, processEvents, ToolBar, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, test } from 'vitest';
import { axeViolations, keyboard, mouse, useViewport } from '../../support/input.js';
import { mountColumn, rectOf } from '../widgets.js';
import { focused, named, showEditor, textOf } from './support.js';

describe('MainWindow', () => {
  test('fills the page, and its central widget takes the typing and the spare room', async () => {
    const { main, editor, toolBar } = showEditor();
    await keyboard.type('hi');
    const [[, top, width, height], bar] = [rectOf(editor.native.parentElement), rectOf(toolBar)];
    expect([rectOf(main), editor.plainText]).toEqual([[0, 0, innerWidth, innerHeight], 'hi']);
    expect([width, top]).toEqual([innerWidth, bar[1] + bar[3] + 1]);
    expect(editor.native.offsetHeight).toBe(height);
    expect(Math.abs(top + height - rectOf(main.statusBar)[1])).toBeLessThan(3);
    expect(await axeViolations(main)).toEqual([]);
  });

  test("takes the page's keys while nothing has the focus, once for an action in two places", async () => {
    const { editor, log } = showEditor();
    editor.native.blur();
    await keyboard.press('Control+s', 'Control+1');
    expect(log).toEqual(['Save', 'notes.txt']);
  });

  test("leaves the page's keys and title alone when it is a part of the page", async () => {
    const [main, title] = [new MainWindow(), document.title];
    const save = main.addToolBar('File').addAction('Save');
    const spy = new SignalSpy(save.triggered);
    save.setShortcut('S');
    main.setWindowTitle('Editor');
    mountColumn(main);
    main.show();
    await keyboard.press('s');
    expect([spy.count, document.title]).toEqual([0, title]);
  });

  test('marks a modified window in the title, and makes the browser ask before leaving', () => {
    const { main } = showEditor();
    const state = (modified) => {
      main.setWindowModified(modified);
      processEvents();
      return [document.title, dispatchEvent(new Event('beforeunload', { cancelable: true }))];
    };
    main.setWindowTitle('notes.txt[*]');
    expect([state(true), state(false)]).toEqual([
      ['notes.txt*', false],
      ['notes.txt', true],
    ]);
  });

  test('destroys the central widget that it replaces, and has tool bars on every side', () => {
    const { main, editor } = showEditor();
    const centre = new Widget();
    main.setCentralWidget(centre);
    const [left, right, bottom] = ['Left', 'Right', 'Bottom'].map((area) =>
      main.addToolBar(area, new ToolBar(area)),
    );
    for (const bar of [left, right, bottom]) bar.addAction('Pen');
    const [x, y, width, height] = rectOf(centre);
    expect([editor.isDestroyed, x, rectOf(right)[0], rectOf(bottom)[1]]).toEqual([
      true,
      rectOf(left)[2],
      x + width,
      y + height + 1,
    ]);
  });
});

describe('ToolBar', () => {
  test('an action that is hidden at first takes its place when it shows', () => {
    const bar = new ToolBar();
    const [, second] = ['One', 'Two', 'Three'].map((text) => bar.addAction(text));
    second.setVisible(false);
    mountColumn(bar);
    const before = bar.textContent;
    second.setVisible(true);
    processEvents();
    expect([before, bar.textContent]).toEqual(['OneThree', 'OneTwoThree']);
  });

  test('a click triggers the action and leaves the focus, and so does none on a disabled one', async () => {
    const { editor, toolBar, wrap, log } = showEditor();
    const spy = new SignalSpy(toolBar.actionTriggered);
    for (const text of ['Save', 'Print', 'Wrap lines']) await mouse.click(named(text));
    expect([log, spy.count, focused() === editor.native]).toEqual([
      ['Save', 'Wrap lines'],
      2,
      true,
    ]);
    expect([wrap.isChecked, named('Wrap lines').ariaPressed]).toEqual([true, 'true']);
    expect([named('Save').title, named('Save').ariaKeyShortcuts]).toEqual([
      'Save (Ctrl+S)',
      'Control+S',
    ]);
  });

  test('is one tab stop, with arrows that pass over a disabled button', async () => {
    showEditor();
    const path = [];
    for (const key of [
      'Shift+Tab',
      'ArrowRight',
      'Tab',
      'Shift+Tab',
      'End',
      'ArrowRight',
      'Shift+Tab',
    ]) {
      await keyboard.press(key);
      path.push(textOf(focused()));
    }
    expect(path).toEqual(['Open', 'Save', 'Text', 'Save', 'Wrap lines', 'Open', 'File']);
  });

  test('keeps a tab stop when the button that had it is disabled', async () => {
    showEditor().open.setEnabled(false);
    await keyboard.press('Shift+Tab');
    expect(textOf(focused())).toBe('Save');
  });

  test('follows its actions as they change, hide and go', () => {
    const { toolBar, open, save, print, wrap } = showEditor();
    const field = new LineEdit();
    toolBar.addWidget(field);
    toolBar.setToolButtonStyle('TextBesideIcon');
    toolBar.insertAction(open, save);
    save.setText('&Keep');
    print.destroy();
    wrap.setVisible(false);
    processEvents();
    const shown = [...toolBar.children].filter(({ hidden }) => !hidden);
    expect(shown.map((one) => one.role ?? one.textContent)).toEqual([
      'Keep',
      'Open',
      'separator',
      '',
    ]);
    expect(shown.at(-1)).toBe(field);
  });

  test('keeps a widget whose action is removed and added again', () => {
    const [{ toolBar }, field] = [showEditor(), new LineEdit()];
    const action = toolBar.addWidget(field);
    const shownAfter = (method) => (toolBar[method](action), processEvents(), field.isVisible);
    expect([shownAfter('removeAction'), shownAfter('addAction')]).toEqual([false, true]);
  });

  test('wraps at 360 px', async () => {
    await useViewport(360, 640);
    const { toolBar } = showEditor();
    for (let i = 0; i < 8; i++) toolBar.addAction(`Tool ${i}`);
    expect(named('Tool 7').getBoundingClientRect().right).toBeLessThanOrEqual(360);
  });
});

describe('StatusBar', () => {
  test('shows a status tip for a tool button and a menu item, and then its message again', async () => {
    const { main, editor } = showEditor();
    await mouse.move(editor);
    const spy = new SignalSpy(main.statusBar.messageChanged);
    await mouse.move(named('Save'));
    await mouse.move(editor);
    await keyboard.press('Alt+f', 'ArrowDown', 'Escape');
    expect(spy.values).toEqual(['Save the file', 'Ready', 'Save the file', 'Ready']);
  });

  test('a message covers the normal widgets until it times out, but not the permanent ones', async () => {
    const { statusBar } = showEditor().main;
    const [normal, permanent] = [new Label('Idle'), new Label('Line 1')];
    statusBar.addWidget(normal);
    statusBar.addPermanentWidget(permanent);
    statusBar.showMessage('Saved', 20);
    processEvents();
    expect(statusBar.innerText.split(/\n+/)).toEqual(['Saved', 'Line 1']);
    await expect.poll(() => statusBar.innerText.split(/\n+/)).toEqual(['Idle', 'Line 1']);
  });
});
