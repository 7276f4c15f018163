import { Dialog, TableView, TableWidget, TableWidgetItem, VBoxLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, onTestFinished, test } from 'vitest';
import { commands } from 'vitest/browser';
import { axeViolations, emulateMedia, keyboard, mouse, touch } from '../../../support/input.js';
import { fill, mount } from '../../widgets.js';
import {
  cellsIn,
  cellWith,
  isInSight,
  selectedIn,
  settle,
  show,
  Squares,
  textsIn,
} from './support.js';

function people() {
  const table = new TableWidget(3, 2);
  table.setHorizontalHeaderLabels(['Name', 'Age']);
  ['Mia', 30, 'Zoe', 4, 'Ada', 100].forEach((value, i) => {
    table.model.setData({ row: i >> 1, column: i % 2 }, value);
  });
  return show(table);
}

const headingsOf = (table) => [...table.querySelectorAll('[role=columnheader]')];
const currentCell = (view) => (
  cellsIn(view),
  document.getElementById(view.getAttribute('aria-activedescendant'))
);
const firstInSight = (view) => Number(cellsIn(view).find(isInSight).textContent);

test('a million rows build a few, and Ctrl+End reaches the last', async () => {
  const view = await show(new TableView(), new Squares());
  view.focus();
  await keyboard.press('Control+End');
  expect(currentCell(view).textContent).toBe(String(999_999 ** 2));
  expect(isInSight(currentCell(view))).toBe(true);
  expect(cellsIn(view).length).toBeLessThan(40);
  await keyboard.press('Control+a', 'Control+Home');
  expect([isInSight(cellWith(view, '0')), view.ariaRowCount]).toEqual([true, '1000001']);
});

test('the scroll bar spans a million rows, and the wheel passes each of them', async () => {
  const view = await show(new TableView(), new Squares());
  view.scrollTop = view.scrollHeight;
  await settle();
  expect(isInSight(cellWith(view, '999999'))).toBe(true);
  view.scrollTop = view.scrollHeight / 2;
  await settle();
  const middle = firstInSight(view);
  expect(Math.abs(middle - 500_000)).toBeLessThan(1000);
  await mouse.move(view);
  await commands.mouse('wheel', 0, 3 * cellsIn(view)[0].offsetHeight);
  await expect.poll(() => firstInSight(view)).toBe(middle + 3);
  view.scrollTop = 0;
  await settle();
  expect(firstInSight(view)).toBe(0);
});

test('a heading sorts by mouse and by keyboard, and the selection follows', async () => {
  const table = await people();
  await mouse.click(cellWith(table, 'Mia'));
  table.setSortingEnabled(true);
  expect(textsIn(table).join()).toBe('Zoe,4,Mia,30,Ada,100');
  await keyboard.press('Tab', 'Enter');
  expect(textsIn(table).join()).toBe('Ada,100,Mia,30,Zoe,4');
  await mouse.doubleClick(headingsOf(table)[1]);
  expect(textsIn(table).join()).toBe('Ada,100,Mia,30,Zoe,4');
  expect(headingsOf(table).map((heading) => heading.ariaSort)).toEqual([null, 'descending']);
  table.item(1, 1).setData('Display', 500);
  expect([selectedIn(table), table.currentRow]).toEqual([['Mia'], 0]);
});

test('typing edits; Tab and the arrows store and move on, and Escape takes it back', async () => {
  const table = await people();
  const spy = new SignalSpy(table.cellChanged);
  await mouse.click(cellWith(table, 'Mia'));
  await keyboard.type('Eve');
  await keyboard.press('Tab', '7', 'ArrowDown', 'x', 'Escape', 'F2', '9', 'Escape');
  expect(textsIn(table).join()).toBe('Eve,7,Zoe,4,Ada,100');
  expect([table.item(0, 1).data('Display'), document.activeElement]).toEqual([7, table]);
  await keyboard.press('5');
  await mouse.click(cellWith(table, 'Ada'));
  expect([table.item(1, 1).text, selectedIn(table)]).toEqual(['5', ['Ada']]);
  expect(spy.values.map(({ row, column }) => `${row}${column}`)).toEqual(['00', '01', '11']);
});

test('in a dialog inside a shadow root, Escape closes the editor and then the dialog', async () => {
  const host = new Widget();
  host.attachShadow({ mode: 'open' });
  const table = new TableWidget(50, 2);
  const dialog = fill(new Dialog(mount(host)), VBoxLayout, table);
  table.setCurrentCell(40, 1);
  const closed = dialog.exec();
  await settle();
  table.focus();
  await keyboard.press('a', 'Enter', 'b', 'Escape');
  expect([table.item(40, 1).text, dialog.isVisible, table.hasFocus]).toEqual(['a', true, true]);
  await keyboard.press('Escape');
  expect(await closed).toBe(null);
});

test('two taps edit an empty cell, and leaving the table stores the text', async () => {
  const table = await show(new TableWidget(2, 2));
  await touch.tap(cellsIn(table)[3]);
  await expect.poll(() => table.currentRow).toBe(1);
  await touch.tap(cellsIn(table)[3]);
  await expect.poll(() => document.activeElement.localName).toBe('input');
  await keyboard.type('hi');
  await mouse.click({ x: 700, y: 500 });
  expect(table.item(1, 1).text).toBe('hi');
});

test('without edit triggers a double click activates, and rows select whole', async () => {
  const table = await people();
  const spy = new SignalSpy(table.itemActivated);
  table.setEditTriggers('NoEditTriggers');
  table.setSelectionBehavior('SelectRows');
  await mouse.doubleClick(cellWith(table, '4'));
  expect([spy.values, selectedIn(table)]).toEqual([[table.item(1, 1)], ['Zoe', '4']]);
  expect(table.selectionModel.selectedRows).toEqual([{ row: 1, column: 0 }]);
});

test('headings select their row or column', async () => {
  const table = await people();
  await mouse.click(headingsOf(table)[0]);
  expect(selectedIn(table)).toEqual(['Mia', 'Zoe', 'Ada']);
  await mouse.click(table.querySelector('[role=rowheader]'));
  expect(selectedIn(table)).toEqual(['Mia', '30']);
});

test.each(['ltr', 'rtl'])('in %s the cursor stays in sight, and an edge drags', async (dir) => {
  const table = await show(Object.assign(new TableWidget(100, 26), { dir }));
  const [forward, sign] = dir === 'ltr' ? ['ArrowRight', 1] : ['ArrowLeft', -1];
  table.focus();
  for (const key of [forward, 'Control+End', 'PageUp', 'Home']) {
    await keyboard.press(key);
    if (key === forward) expect(table.currentColumn).toBe(1);
    expect(isInSight(currentCell(table)), key).toBe(true);
  }
  const { left, right, top } = headingsOf(table)[0].getBoundingClientRect();
  const edge = { x: sign > 0 ? right - 3 : left + 3, y: top + 9 };
  await mouse.move(edge);
  await mouse.down();
  await mouse.move({ ...edge, x: edge.x + sign * 50 });
  await mouse.up();
  expect(table.columnWidth(0)).toBeCloseTo(150, -0.5);
});

test('columns fit their contents, or share the room', async () => {
  const table = await people();
  table.setItem(0, 0, new TableWidgetItem('A rather long name indeed'));
  table.resizeColumnsToContents();
  const [name, age] = cellsIn(table);
  expect([name.scrollWidth <= name.clientWidth, age.offsetWidth < 70]).toEqual([true, true]);
  table.verticalHeader.hide();
  table.horizontalHeader.setSectionResizeMode('Stretch');
  expect(cellsIn(table).map((cell) => cell.offsetWidth)).toEqual(Array(6).fill(199));
  expect(headingsOf(table).map((heading) => heading.offsetLeft)).toEqual([0, 199]);
});

test('the headings of rows move with them', async () => {
  const table = await people();
  table.setVerticalHeaderLabels(['a', 'b', 'c']);
  table.removeRow(0);
  table.insertRow(1);
  await settle();
  const headings = [...table.querySelectorAll('[role=rowheader]')];
  expect(headings.map((heading) => heading.textContent)).toEqual(['b', '2', 'c']);
  expect(() => table.setItem(0, 0, 'Eve')).toThrow('"Eve" is no item. Pass a TableWidgetItem.');
});

test('a subclass may have the name of one of the parts', async () => {
  class Sheet extends TableWidget {}
  const table = await show(new Sheet(100, 2));
  table.scrollToBottom();
  expect(isInSight(cellsIn(table).at(-1))).toBe(true);
});

test('a smaller table drops the selection and the items that it has no room for', async () => {
  const table = await people();
  const item = table.item(2, 1);
  table.setCurrentCell(2, 1);
  table.setColumnCount(1);
  table.setRowCount(2);
  expect([textsIn(table), table.selectedItems, item.row]).toEqual([['Mia', 'Zoe'], [], -1]);
  expect(table.currentIndex).toEqual({ row: 1, column: 0 });
  expect(() => table.setRowCount(-1)).toThrow('A table cannot have -1 rows');
});

test.each(['light', 'dark'])('it is clean under axe in %s colours', async (colorScheme) => {
  const table = await people();
  table.style.colorScheme = colorScheme;
  table.setSortingEnabled(true);
  await mouse.doubleClick(cellWith(table, 'Mia'));
  expect(await axeViolations(table)).toEqual([]);
});

test('the selection shows in forced colours', async () => {
  await emulateMedia({ forcedColors: 'active' });
  onTestFinished(() => emulateMedia({ forcedColors: 'none' }));
  const table = await people();
  table.setCurrentCell(0, 0);
  const [selected, other] = cellsIn(table).map((cell) => getComputedStyle(cell).color);
  expect(selected).not.toBe(other);
});
