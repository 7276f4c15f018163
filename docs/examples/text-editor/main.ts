import { Action, connect, pathIcon } from 'slotkit';
import { Editor } from './editor.js';

const editor = new Editor();
const { edit } = editor;

function command(text: string, keys: string, slot: () => unknown): Action {
  const action = new Action(text, editor);
  action.setShortcut(keys);
  connect(action, 'triggered', editor, slot);
  return action;
}

const newFile = command('&New', '', () => editor.newFile());
const open = command('&Open…', 'Open', () => editor.open());
// Save is never disabled, since Ctrl+S would then reach the browser.
const save = command('&Save', 'Save', () => editor.save());
const saveAs = command('Save &As…', 'SaveAs', () => editor.saveAs());
const quit = command('&Quit', '', () => editor.close());
const undo = command('&Undo', 'Undo', () => edit.undo());
const redo = command('&Redo', 'Redo', () => edit.redo());
const cut = command('Cu&t', 'Cut', () => edit.cut());
const copy = command('&Copy', 'Copy', () => edit.copy());
const paste = command('&Paste', 'Paste', () => editor.paste());

for (const action of [cut, copy]) {
  action.setEnabled(false);
  connect(edit, 'copyAvailable', action, 'setEnabled');
}

const wrap = new Action('&Wrap Lines', editor);
wrap.setCheckable(true);
wrap.setChecked(true);
connect(wrap, 'toggled', edit, (isOn) =>
  edit.setLineWrapMode(isOn ? 'WidgetWidth' : 'NoWrap'),
);

newFile.setIcon(pathIcon('M6 3h8l5 5v13H6zM14 3v5h5'));
open.setIcon(pathIcon('M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z'));
save.setIcon(pathIcon('M12 4v11M7 10l5 5 5-5M4 20h16'));
undo.setIcon(pathIcon('M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3'));
redo.setIcon(pathIcon('M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3'));
newFile.setStatusTip('Start an empty text');
open.setStatusTip('Open a text file');
save.setStatusTip('Download the text');

const fileMenu = editor.menuBar.addMenu('&File');
fileMenu.addActions([newFile, open, save, saveAs]);
fileMenu.addSeparator();
fileMenu.addAction(quit);

const editMenu = editor.menuBar.addMenu('&Edit');
editMenu.addActions([undo, redo]);
editMenu.addSeparator();
editMenu.addActions([cut, copy, paste]);

editor.menuBar.addMenu('&View').addAction(wrap);

const toolBar = editor.addToolBar('Tools');
toolBar.addActions([newFile, open, save]);
toolBar.addSeparator();
toolBar.addActions([undo, redo]);

editor.show();
