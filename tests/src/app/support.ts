import { Action, connect, MainWindow, pathIcon, PlainTextEdit, processEvents } from 'slotkit';
import { onTestFinished } from 'vitest';

export const modal = () => [...document.querySelectorAll(':modal')].at(-1) ?? null;
export const focused = () => document.activeElement;
export const openMenus = () =>
  [...document.querySelectorAll(':popover-open')].map((one) => one.ariaLabel);

/** The shown menu item or button with this text. */
export function named(text, root = document) {
  processEvents();
  const shown = [...root.querySelectorAll('[role^=menuitem],button')].filter((one) =>
    one.checkVisibility(),
  );
  return shown.findLast((one) => textOf(one) === text);
}

export const textOf = (element) =>
  element.ariaLabel ??
  (element.matches('[role^=menuitem]') ? element.children[1] : element).textContent;

/** A text editor's window that fills the page. `log` gets the text of each triggered action. */
export function showEditor() {
  const [main, editor, log] = [new MainWindow(), new PlainTextEdit(), []];
  const action = (text, keys = '', path = '') => {
    const made = new Action(text, main);
    made.setShortcut(keys);
    if (path) made.setIcon(pathIcon(path));
    connect(made, 'triggered', main, () => log.push(made.iconText));
    return made;
  };
  const actions = {
    open: action('&Open…', 'Ctrl+O', 'M3 19V5h6l2 3h10v11z'),
    save: action('&Save', 'Ctrl+S', 'M12 4v11M7 10l5 5 5-5M4 20h16'),
    print: action('&Print', 'Ctrl+P', 'M7 8V4h10v4M4 8h16v9H4z'),
    notes: action('notes.txt', 'Ctrl+1'),
    wrap: action('&Wrap lines', 'F7'),
  };
  actions.save.setStatusTip('Save the file');
  actions.print.setEnabled(false);
  actions.wrap.setCheckable(true);
  const file = main.menuBar.addMenu('&File');
  file.addActions([actions.open, actions.save]);
  file.addMenu('&Recent').addAction(actions.notes);
  file.addSeparator();
  file.addAction(actions.print);
  main.menuBar.addMenu('&View').addAction(actions.wrap);
  const toolBar = main.addToolBar('Tools');
  toolBar.addActions([actions.open, actions.print, actions.save]);
  toolBar.addSeparator();
  toolBar.addAction(actions.wrap);
  editor.setAccessibleName('Text');
  main.setCentralWidget(editor);
  main.statusBar.showMessage('Ready');
  onTestFinished(() => main.destroy());
  main.resize(400, 300);
  window.focus();
  main.show();
  return { main, editor, file, toolBar, log, ...actions };
}
