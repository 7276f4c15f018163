import { AbstractListModel, connect, SortFilterProxyModel, StringListModel } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';

const textsOf = (model) =>
  Array.from({ length: model.rowCount }, (_, row) => model.data({ row, column: 0 }));

function sortedProxyOf(source) {
  const proxy = new SortFilterProxyModel();
  proxy.setSourceModel(source);
  proxy.sort(0);
  return proxy;
}

test('a slot that was connected before the proxy can fill each new row', () => {
  const source = new StringListModel(['a']);
  connect(source, 'rowsInserted', source, ({ first }) => source.setData(source.index(first), 'b'));
  const proxy = sortedProxyOf(source);
  const inserted = new SignalSpy(proxy.rowsInserted);
  source.insertRow(1);
  expect([textsOf(proxy), inserted.values]).toEqual([['a', 'b'], [{ first: 1, last: 1 }]]);
});

test('a proxy removes the rows that it was asked to, though a slot renumbers them', () => {
  const source = new StringListModel(['c', 'a', 'd', 'b']);
  connect(source, 'rowsRemoved', source, () => source.sort(0, 'DescendingOrder'));
  expect(sortedProxyOf(source).removeRows(0, 2)).toBe(true);
  expect(source.stringList).toEqual(['d', 'c']);
});

test('a list model needs only its count and its data', () => {
  class Letters extends AbstractListModel {
    rowCount = 2;
    data = ({ row }) => 'ba'[row];
  }
  const model = new Letters();
  expect([model.columnCount, textsOf(sortedProxyOf(model))]).toEqual([1, ['a', 'b']]);
  expect([model.createIndex(5, 0).row, model.index(5, 0).row]).toEqual([5, -1]);
});
