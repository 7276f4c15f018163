import {
  ComboBox,
  connect,
  defineWidget,
  Dialog,
  LineEdit,
  MainWindow,
  Menu,
  PushButton,
  Splitter,
  TabWidget,
  Timer,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { expect, onTestFinished, test } from 'vitest';
import { keyboard } from '../../support/input.js';

test('any widget takes a window title and an object name, and setDisabled is a slot', () => {
  const [widget, button] = [new Widget(), new PushButton('Lock')];
  widget.setWindowTitle('Counter');
  widget.setObjectName('counter');
  button.setCheckable(true);
  connect(button, 'toggled', widget, 'setDisabled');
  button.click();
  expect([widget.windowTitle, widget.objectName]).toEqual(['Counter', 'counter']);
  expect(widget.isEnabled).toBe(false);
});

test('a widget for a layout, a layout for a widget and a name for a font are refused', () => {
  const [window, child] = [new MainWindow(), new Widget()];
  expect(() => window.setCentralWidget(new VBoxLayout())).toThrow('takes a Widget');
  expect(() => window.setLayout(child)).toThrow('takes a layout');
  expect(() => window.setFont('Arial')).toThrow("{ family: 'Arial' }");
  expect([window.layout, window.centralWidget, child.parent]).toEqual([null, null, null]);
});

test('Timer.singleShot() calls once, and never a destroyed receiver', async () => {
  const calls = [];
  const [kept, gone] = [new Widget(), new Widget()];
  Timer.singleShot(0, kept, 'hide');
  Timer.singleShot(0, gone, () => calls.push('gone'));
  Timer.singleShot(0, () => calls.push('alone'));
  gone.destroy();
  await new Promise((resolve) => Timer.singleShot(30, resolve));
  expect([calls, kept.hidden, kept.childObjects]).toEqual([['alone'], true, []]);
});

test('addAction() takes a shortcut and a slot after the text', () => {
  const [menu, widget] = [new Menu(), new Widget()];
  const quit = menu.addAction('&Quit', 'Ctrl+Q', widget, 'close');
  quit.trigger();
  expect([quit.shortcut, widget.hidden]).toEqual(['Ctrl+Q', true]);
  menu.addAction('&Show', () => widget.show()).trigger();
  expect(widget.hidden).toBe(false);
});

test("typing replaces the text of a dialog's first field, and done() names a bad result", async () => {
  const [dialog, name] = [new Dialog(), new LineEdit()];
  onTestFinished(() => dialog.destroy());
  name.setText('old');
  new VBoxLayout(dialog).addWidget(name);
  dialog.show();
  await keyboard.press('x');
  expect(name.text).toBe('x');
  expect(() => dialog.done(1)).toThrow(/no dialog result/);
  expect(dialog.isVisible).toBe(true);
});

test('a copy keeps its selects for Turbo to pair, and has only live ones in the page', () => {
  class Chooser extends Widget {
    box = new ComboBox();
    constructor() {
      super();
      new VBoxLayout(this).addWidget(this.box);
    }
  }
  defineWidget('copied-chooser', Chooser);
  const original = document.body.appendChild(new Chooser());
  const copy = original.cloneNode(true);
  onTestFinished(() => [original, copy].forEach((one) => one.destroy()));
  expect(copy.querySelectorAll('select')).toHaveLength(1);
  document.body.append(copy);
  expect([...copy.querySelectorAll('select')]).toEqual([copy.box.native]);
});

test('a copy of a main window shows its menus and tabs once', () => {
  class Notes extends MainWindow {
    constructor() {
      super();
      const tabs = new TabWidget();
      tabs.addTab(new Widget(), 'One');
      this.setCentralWidget(tabs);
      this.menuBar.addMenu('File');
    }
  }
  defineWidget('copied-notes', Notes);
  const original = document.body.appendChild(new Notes());
  const copy = document.body.appendChild(original.cloneNode(true));
  onTestFinished(() => [original, copy].forEach((one) => one.destroy()));
  expect(copy.innerText.split(/\s+/).filter(Boolean)).toEqual(['File', 'One']);
});

test('a copy of a splitter has no dead handles', () => {
  class Panes extends Splitter {
    panes = [new Widget(this), new Widget(this)];
  }
  defineWidget('copied-panes', Panes);
  const original = document.body.appendChild(new Panes());
  const copy = document.body.appendChild(original.cloneNode(true));
  onTestFinished(() => [original, copy].forEach((one) => one.destroy()));
  expect(copy.childElementCount).toBe(original.childElementCount);
});
