import {
  ListView,
  ListWidget,
  ListWidgetItem,
  pathIcon,
  Pixmap,
  SortFilterProxyModel,
  StringListModel,
  StyledItemDelegate,
} from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { axeViolations, keyboard, mouse, touch } from '../../../support/input.js';
import { mount } from '../../widgets.js';
import { cellsIn, cellWith, isInSight, selectedIn, settle, show, textsIn } from './support.js';

const FRUIT = ['apple', 'banana', 'blueberry', 'cherry', 'date'];

function fruitList(mode = 'SingleSelection') {
  const list = new ListWidget();
  list.addItems(FRUIT);
  list.setSelectionMode(mode);
  return show(list);
}

async function clickWith(key, target) {
  await keyboard.down(key);
  await mouse.click(target);
  await keyboard.up(key);
}

test('a click selects, and a double click or Enter activates', async () => {
  const list = await fruitList();
  const spies = [list.currentRowChanged, list.itemClicked, list.itemActivated].map(
    (signal) => new SignalSpy(signal),
  );
  await mouse.doubleClick(cellWith(list, 'cherry'));
  await keyboard.press('Enter');
  const cherry = list.item(3);
  expect(spies.map((spy) => spy.values)).toEqual([[3], [cherry], [cherry, cherry]]);
  expect(selectedIn(list)).toEqual(['cherry']);
  expect(list.getAttribute('aria-activedescendant')).toBe(cellWith(list, 'cherry').id);
  expect(await axeViolations(list)).toEqual([]);
});

test('the keys move, and letters search', async () => {
  const list = await fruitList();
  list.focus();
  expect([list.currentRow, selectedIn(list)]).toEqual([0, []]);
  const rows = [];
  for (const key of ['ArrowDown', 'End', 'ArrowDown', 'Home', 'b', 'b', 'PageDown']) {
    await keyboard.press(key);
    rows.push(list.currentRow);
  }
  expect(rows).toEqual([1, 4, 4, 0, 1, 2, 4]);
  list.keyboardSearch('BL');
  expect(selectedIn(list)).toEqual(['blueberry']);
});

test('Shift, Ctrl and a drag select several', async () => {
  const list = await fruitList('ExtendedSelection');
  await mouse.click(cellWith(list, 'banana'));
  await clickWith('Shift', cellWith(list, 'date'));
  await clickWith('Control', cellWith(list, 'cherry'));
  expect(selectedIn(list)).toEqual(['banana', 'blueberry', 'date']);
  await mouse.move(cellWith(list, 'apple'));
  await mouse.down();
  await mouse.move(cellWith(list, 'banana'));
  await mouse.up();
  await keyboard.press('Shift+ArrowDown');
  expect(selectedIn(list)).toEqual(['apple', 'banana', 'blueberry']);
  await keyboard.press('Control+a');
  expect(list.selectedItems.map((item) => item.text)).toEqual(FRUIT);
});

test('a tap selects, a second one activates, and a swipe does neither', async () => {
  const list = await fruitList();
  const spy = new SignalSpy(list.activated);
  await touch.start(cellWith(list, 'apple'));
  await touch.move(cellWith(list, 'date'));
  await touch.end();
  expect(list.currentRow).toBe(-1);
  await touch.tap(cellWith(list, 'cherry'));
  await expect.poll(() => selectedIn(list)).toEqual(['cherry']);
  expect(spy.values).toEqual([]);
  await touch.tap(cellWith(list, 'cherry'));
  await expect.poll(() => spy.values).toEqual([{ row: 3, column: 0 }]);
});

test('a disabled list, or item, takes no click', async () => {
  const list = await fruitList();
  list.item(1).setFlags([]);
  await mouse.click(cellWith(list, 'banana'));
  list.setEnabled(false);
  await mouse.click(cellWith(list, 'cherry'));
  expect(selectedIn(list)).toEqual([]);
});

// What Qt 6.11 does in each mode.
test.each([
  ['SingleSelection', 'cherry', ['cherry']],
  ['ExtendedSelection', 'banana', []],
])('in %s, the current item gives way to %s', async (mode, current, selected) => {
  const list = await fruitList(mode);
  list.setCurrentRow(2);
  const spy = new SignalSpy(list.currentTextChanged);
  const taken = list.takeItem(2);
  list.insertItem(0, taken);
  expect([list.currentItem.text, spy.values, selectedIn(list)]).toEqual([
    current,
    [current],
    selected,
  ]);
  list.clear();
  expect([list.currentRow, spy.values]).toEqual([-1, [current, '']]);
});

test('an editor stays with its item while rows come and go, and goes with it', async () => {
  const model = new StringListModel(FRUIT);
  const view = await show(new ListView(), model);
  await mouse.doubleClick(cellWith(view, 'banana'));
  await keyboard.type('ki');
  expect(await axeViolations(view)).toEqual([]);
  model.insertRows(0, 2);
  await keyboard.type('wi');
  await keyboard.press('Enter');
  expect(textsIn(view)).toEqual(['', '', 'apple', 'kiwi', 'blueberry', 'cherry', 'date']);
  await keyboard.press('F2', 'x');
  model.removeRows(0, 4);
  expect([textsIn(view), document.activeElement]).toEqual([['blueberry', 'cherry', 'date'], view]);
});

test('a reset or another model drops what was being typed', async () => {
  const [first, second] = [new StringListModel(FRUIT), new StringListModel(FRUIT)];
  const view = await show(new ListView(), first);
  for (const change of [() => first.setStringList(FRUIT), () => view.setModel(second)]) {
    view.edit({ row: 1, column: 0 });
    await keyboard.type('x');
    change();
    expect([textsIn(view), view.currentIndex.row]).toEqual([FRUIT, -1]);
  }
});

test('a row that is chosen and then sorted away is still brought into sight', async () => {
  const model = new StringListModel(Array.from({ length: 900 }, (_, i) => `${100 + i}`));
  const view = await show(new ListView(), model);
  view.setCurrentIndex(model.index(100));
  model.sort(0, 'DescendingOrder');
  expect(isInSight(cellWith(view, '200'))).toBe(true);
});

test('the selection survives a filter and a sort', async () => {
  const proxy = new SortFilterProxyModel();
  proxy.setSourceModel(new StringListModel(FRUIT));
  const view = await show(new ListView(), proxy);
  await mouse.click(cellWith(view, 'cherry'));
  proxy.setFilterFixedString('rr');
  proxy.sort(0, 'DescendingOrder');
  expect([textsIn(view), selectedIn(view)]).toEqual([['cherry', 'blueberry'], ['cherry']]);
});

test('a delegate paints the cells', async () => {
  class Marked extends StyledItemDelegate {
    paint(cell, index, model) {
      cell.part.add('fruit');
      cell.textContent = model.data(index).toUpperCase();
    }
  }
  const list = await fruitList();
  list.setItemDelegate(new Marked());
  expect(cellWith(list, 'DATE').part.value).toBe('fruit');
});

test('a click on a check box, or Space, toggles it, if the flags allow', async () => {
  const list = await fruitList();
  const spy = new SignalSpy(list.itemChanged);
  const states = () => cellsIn(list).map((cell) => cell.ariaChecked);
  for (const row of [0, 1, 2]) list.item(row).setCheckState('Unchecked');
  list.item(1).setFlags([...list.item(1).flags, 'ItemIsUserTristate']);
  list.item(2).setFlags(['ItemIsEnabled', 'ItemIsSelectable']);
  const heard = spy.values.length;
  await mouse.click(cellsIn(list)[0].querySelector('[role=checkbox]'));
  await keyboard.press('ArrowDown', 'Space', 'ArrowDown', 'Space');
  expect(states()).toEqual(['true', 'mixed', 'false', null, null]);
  expect([list.item(0).checkState, spy.values.length - heard]).toEqual(['Checked', 2]);
  expect(await axeViolations(list)).toEqual([]);
});

test('an item shows its icon, pixmap or colour, and its font', async () => {
  const list = await fruitList();
  const icon = pathIcon('M4 4h16');
  list.insertItem(0, new ListWidgetItem(icon, 'lined'));
  list.item(1).setIcon(new Pixmap(8, 8));
  list.item(2).setData('Decoration', 'red');
  list.item(3).setFont({ bold: true });
  const [lined, painted, coloured, bold] = cellsIn(list);
  expect([lined.textContent, lined.querySelector('svg').isEqualNode(icon)]).toEqual([
    'lined',
    true,
  ]);
  expect(painted.querySelector('canvas').offsetWidth).toBeGreaterThan(10);
  expect(getComputedStyle(coloured.firstChild).backgroundColor).toBe('rgb(255, 0, 0)');
  expect([bold, lined].map((cell) => getComputedStyle(cell).fontWeight)).toEqual(['700', '400']);
});

test('selectionChanged says what was selected and deselected', async () => {
  const list = await fruitList('ExtendedSelection');
  const spy = new SignalSpy(list.selectionModel.selectionChanged);
  const rowsOf = (indexes) => indexes.map(({ row }) => row).join();
  list.setCurrentRow(1);
  list.focus();
  await keyboard.press('Shift+End', 'Shift+ArrowUp', 'Home');
  expect(spy.values.map((each) => `+${rowsOf(each.selected)} -${rowsOf(each.deselected)}`)).toEqual(
    ['+1 -', '+2,3,4 -', '+ -4', '+0 -1,2,3'],
  );
});

test('the cursor passes over disabled items', async () => {
  const list = await fruitList();
  for (const row of [0, 2, 4]) list.item(row).setFlags([]);
  list.focus();
  const rows = [list.currentRow];
  for (const key of ['ArrowDown', 'ArrowDown', 'Home', 'End']) {
    await keyboard.press(key);
    rows.push(list.currentRow);
  }
  expect(rows).toEqual([1, 3, 3, 1, 3]);
});

test('texts stay text, and follow the language', async () => {
  let word = '<b>one</b>';
  const list = await show(new ListWidget());
  new ListWidgetItem(() => word, list);
  expect(textsIn(list)).toEqual(['<b>one</b>']);
  word = 'один';
  list.retranslate();
  expect(textsIn(list)).toEqual(['один']);
});

test('a row chosen while the list is hidden is in sight when it shows', async () => {
  const list = new ListWidget();
  list.addItems(Array.from({ length: 200_000 }, (_, i) => `row ${i}`));
  list.hide();
  mount(list, { height: '100px' });
  list.setCurrentRow(170_000);
  await settle();
  list.show();
  await settle();
  expect(isInSight(cellWith(list, 'row 170000'))).toBe(true);
  expect(cellsIn(list).length).toBeLessThan(15);
});

test.each([
  [0.5, 1],
  [0, -1],
  [0, 1.5],
])('a refused removal of rows (%d, %d) leaves the items in the list', async (row, count) => {
  const list = await fruitList();
  const item = list.item(0);
  expect(list.model.removeRows(row, count)).toBe(false);
  item.setText('apricot');
  await settle();
  expect([list.row(item), textsIn(list)[0]]).toEqual([0, 'apricot']);
});

test('bad input names the value and the way out', () => {
  const list = new ListWidget();
  const item = new ListWidgetItem('pear', list);
  expect(() => list.addItem(item)).toThrow('"pear" is in a view already');
  expect(() => list.setModel(new StringListModel())).toThrow('Use a ListView');
  expect(() => list.setSelectionMode('Many')).toThrow('"Many" is no selection mode. Use No');
});
