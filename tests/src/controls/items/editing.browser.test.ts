import { Action, ComboBox, connect, IntValidator, LineEdit, ListView, MainWindow } from 'slotkit';
import { SpinBox, StringListModel, StyledItemDelegate, TableWidget, Widget } from 'slotkit';
import { CheckBox, Dialog, VBoxLayout } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { devtools, keyboard, mouse, touch, useTouch } from '../../../support/input.js';
import { fill, mount } from '../../widgets.js';
import { cellsIn, cellWith, settle, show, textsIn } from './support.js';

function tableOf(...values) {
  const table = new TableWidget(values.length, 1);
  values.forEach((value, row) => table.model.setData({ row, column: 0 }, value));
  table.setCurrentCell(0, 0);
  return table;
}

async function focused(table) {
  await show(table);
  table.focus();
  return table;
}

const valuesOf = (table) =>
  Array.from({ length: table.rowCount }, (_, row) => table.item(row, 0)?.data('Edit'));
const fieldOf = (view) => view.querySelector('input, textarea, select');

test('an edit reaches its own cell though a slot of the selection moves the focus', async () => {
  const other = mount(new LineEdit());
  const table = await focused(tableOf('Ada', 'Bob'));
  connect(table, 'itemSelectionChanged', other, () => other.focus());
  await keyboard.type('Eve');
  await keyboard.press('ArrowDown');
  expect([valuesOf(table), table.currentRow]).toEqual([['Eve', 'Bob'], 1]);
});

test('a click that stores an edit chooses the clicked item, wherever sorting takes it', async () => {
  const table = await focused(tableOf('Ada', 'Bob', 'Cy'));
  const spy = new SignalSpy(table.itemClicked);
  table.setSortingEnabled(true);
  table.sortItems(0);
  await keyboard.type('Zoe');
  await mouse.click(cellWith(table, 'Bob'));
  expect(valuesOf(table)).toEqual(['Bob', 'Cy', 'Zoe']);
  expect([table.currentItem.text, spy.values.map((item) => item.text)]).toEqual(['Bob', ['Bob']]);
});

test("a dialog's slots see the edit that was open as it closed", async () => {
  const table = tableOf('Ada');
  const dialog = fill(new Dialog(mount(new Widget())), VBoxLayout, table);
  const seen = [];
  connect(dialog, 'accepted', dialog, () => seen.push(...valuesOf(table)));
  dialog.show();
  await keyboard.type('Eve');
  dialog.accept();
  expect(seen).toEqual(['Eve']);
});

test("a click on an editor's caption goes on with the edit", async () => {
  const table = await focused(tableOf(false));
  table.itemDelegate.createEditor = (parent) => new CheckBox('Is done', parent);
  await keyboard.press('F2');
  await mouse.click(table.querySelector('label'));
  await keyboard.press('Enter');
  expect(valuesOf(table)).toEqual([true]);
});

test('a long press makes its cell current before the context menu opens', async () => {
  await useTouch();
  const table = await show(tableOf('Ada', 'Bob'));
  const row = new Promise((resolve) => (table.contextMenuEvent = () => resolve(table.currentRow)));
  await touch.start(cellWith(table, 'Bob'));
  const seen = await row;
  await touch.end();
  expect(seen).toBe(1);
});

test('a change that gives no map of the rows ends the edit, and writes nothing', async () => {
  const model = new StringListModel(['a', 'b']);
  const view = await show(new ListView(), model);
  view.edit(model.index(0));
  await keyboard.type('x');
  model.layoutChanged.emit();
  await keyboard.press('Enter');
  expect([model.stringList, view.hasFocus]).toEqual([['a', 'b'], true]);
});

test.each(['\n', '\r\n'])(
  'a text keeps its line ends %j, and shows that it goes on',
  async (end) => {
    const table = await focused(tableOf(`1 High St${end}Leeds`));
    expect([textsIn(table), cellsIn(table)[0].title]).toEqual([['1 High St…'], valuesOf(table)[0]]);
    await keyboard.press('F2', 'End', 'x', 'Shift+Enter', 'U', 'Enter');
    expect(valuesOf(table)).toEqual([`1 High St${end}Leedsx${end}U`]);
  },
);

test.each([
  [7, '1,5', 1.5],
  [7n, '-12', -12n],
  [true, 'false', false],
  [new Date(2020, 0, 1), '2024-02-29 13:45', new Date(2024, 1, 29, 13, 45)],
  ['7', '08', '08'],
])(
  'in German, %o edited to %s keeps its type, and untouched is not stored',
  async (old, text, value) => {
    const table = await focused(Object.assign(tableOf(old), { lang: 'de' }));
    const spy = new SignalSpy(table.cellChanged);
    await keyboard.press('F2', 'Enter');
    expect(spy.values).toEqual([]);
    await keyboard.type(text);
    await keyboard.press('Enter');
    expect(valuesOf(table)).toEqual([value]);
  },
);

test('text that is no number keeps its editor open until it is mended or taken back', async () => {
  const table = await focused(tableOf(7, 8));
  await keyboard.press('1', 'x', 'Enter', 'Tab', 'ArrowDown');
  const field = fieldOf(table);
  expect([field.value, field.ariaInvalid, document.activeElement]).toEqual(['1x', 'true', field]);
  expect(field.validationMessage).toMatch(/Type a number/);
  await mouse.click(cellWith(table, '8'));
  await keyboard.press('5', 'End', 'Backspace', 'Enter');
  expect(valuesOf(table)).toEqual([1, 8]);
  await keyboard.press('y', 'Enter', 'Escape');
  expect([valuesOf(table), fieldOf(table)]).toEqual([[1, 8], null]);
});

test('a change by the program shows in an editor, unless the user has typed there', async () => {
  const table = await focused(tableOf('a'));
  await keyboard.press('F2');
  table.item(0, 0).setText('b');
  expect(fieldOf(table).value).toBe('b');
  await keyboard.type('mine');
  table.item(0, 0).setText('c');
  await keyboard.press('Enter');
  expect(valuesOf(table)).toEqual(['mine']);
});

async function windowWithAction(keys) {
  const main = new MainWindow();
  const table = tableOf('old');
  const action = new Action('Save', main);
  const seen = [];
  action.setShortcut(keys);
  connect(action, 'triggered', main, () => seen.push(table.item(0, 0).text));
  main.addToolBar('File').addAction(action);
  main.setCentralWidget(table);
  mount(main, { height: '300px' });
  await settle();
  table.focus();
  return { main, table, seen };
}

test('a shortcut and a tool button see what is being typed', async () => {
  const { main, seen } = await windowWithAction('Ctrl+S');
  await keyboard.press('a', 'Control+s', 'b');
  await mouse.click(main.querySelector('[role=toolbar] button'));
  expect(seen).toEqual(['a', 'ab']);
});

test('AltGr types into a cell, and Ctrl+Alt is a shortcut', async () => {
  const { table, seen } = await windowWithAction('Ctrl+Alt+S');
  await keyboard.pressOnLayout('ś', 'KeyS', 3);
  await keyboard.press('Enter', 'Control+Alt+s', 'Control+Alt+d');
  expect([seen, fieldOf(table)]).toEqual([['ś'], null]);
});

test('an input method starts an edit, and a letter is still a shortcut', async () => {
  const { table, seen } = await windowWithAction('N');
  await keyboard.press('n');
  for (const text of ['に', 'にほん']) {
    await devtools('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    expect(fieldOf(table).value).toBe(text);
  }
  await devtools('Input.insertText', { text: '日本' });
  await expect.poll(() => document.activeElement).toBe(fieldOf(table));
  await keyboard.press('!', 'Enter');
  expect([valuesOf(table), seen]).toEqual([['日本!'], ['old']]);
});

test('a delegate makes, fills and reads its own editor, which is then destroyed', async () => {
  let editor;
  class Tens extends StyledItemDelegate {
    createEditor = (parent) => (editor = new SpinBox(parent));
    setEditorData = (box, index, model) => box.setValue(model.data(index) / 10);
    setModelData = (box, model, index) => model.setData(index, box.value * 10);
  }
  const table = await focused(tableOf(30, 50));
  table.setItemDelegate(new Tens());
  await keyboard.press('F2');
  const [box, cell] = [editor, cellsIn(table)[0]].map((each) => each.getBoundingClientRect());
  expect([box.x, box.y, Math.abs(box.height - cell.height) < 2]).toEqual([cell.x, cell.y, true]);
  await keyboard.press('ArrowUp', 'Enter', 'ArrowDown', '7', '1', 'Enter', '9', 'Escape');
  expect([valuesOf(table), editor.isDestroyed, table.hasFocus]).toEqual([[40, 710], true, true]);
});

test("the default delegate fills and reads a column's control, and its signals end the edit", async () => {
  class Sizes extends StyledItemDelegate {
    createEditor(parent) {
      const box = new ComboBox(parent);
      box.addItems(['S', 'M', 'L']);
      connect(box, 'activated', this, () => {
        this.commitData.emit(box);
        this.closeEditor.emit(box);
      });
      return box;
    }
  }
  const table = await focused(tableOf('M'));
  table.setItemDelegateForColumn(0, new Sizes());
  await keyboard.press('F2', 'ArrowDown');
  expect([valuesOf(table), fieldOf(table), table.hasFocus]).toEqual([['L'], null, true]);
});

test('a delegate may add a validator to the default editor, or make none', async () => {
  class Bounded extends StyledItemDelegate {
    createEditor(parent, index, model) {
      if (index.row > 0) return [null, 'input'][index.row - 1];
      const editor = super.createEditor(parent, index, model);
      editor.setValidator(new IntValidator(10, 99, editor));
      return editor;
    }
  }
  const table = await focused(tableOf('10', 'b', 'c'));
  table.setItemDelegate(new Bounded());
  await keyboard.press('4', 'Enter', '2', 'ArrowDown', 'F2');
  expect([valuesOf(table)[0], fieldOf(table)]).toEqual(['42', null]);
  expect(() => table.edit({ row: 2, column: 0 })).toThrow('createEditor() must return a Widget');
});

test('an editor that the delegate cannot fill is closed, with the way out', async () => {
  class Plain extends StyledItemDelegate {
    createEditor = (parent) => new Widget(parent);
  }
  const table = await focused(tableOf('a'));
  table.setItemDelegate(new Plain());
  expect(() => table.edit(table.currentIndex)).toThrow('Override setEditorData()');
  expect(table.childWidgets).toEqual([]);
});

test.each(['CurrentChanged', 'AllEditTriggers'])(
  '%s edits each cell that is reached',
  async (trigger) => {
    const table = await focused(tableOf('a', 'b', 'c'));
    table.setEditTriggers(trigger);
    await mouse.click(cellWith(table, 'b'));
    await keyboard.press('End', 'x', 'ArrowDown', 'End', 'y', 'Enter');
    expect(valuesOf(table)).toEqual(['a', 'bx', 'cy']);
  },
);

test('SelectedClicked edits on a click on a cell that was selected before', async () => {
  const table = await focused(tableOf('a'));
  table.setEditTriggers('SelectedClicked');
  await keyboard.press('F2');
  expect(fieldOf(table)).toBe(null);
  await mouse.click(cellWith(table, 'a'));
  await expect.poll(() => document.activeElement.value).toBe('a');
});

test('Ctrl+C copies the current cell', async () => {
  const other = mount(new LineEdit());
  await focused(tableOf('Ada'));
  await keyboard.press('Control+c');
  other.focus();
  await keyboard.press('Control+v');
  expect(other.text).toBe('Ada');
});
