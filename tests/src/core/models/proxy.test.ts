import fc from 'fast-check';
import { AbstractTableModel, connect, SortFilterProxyModel, StringListModel } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { ItemSelectionModel } from '../../../../src/core/models/item-selection-model.js';

/** Rows of `{ id, word }`, where the id tells equal words apart. */
class Words extends AbstractTableModel {
  rows = [];
  nextId = 0;

  get rowCount() {
    return this.rows.length;
  }

  get columnCount() {
    return 2;
  }

  data({ row, column }) {
    return column === 0 ? this.rows[row].word : this.rows[row].id;
  }

  add(row, words) {
    this.beginInsertRows(row, row + words.length - 1);
    this.rows.splice(row, 0, ...words.map((word) => ({ id: this.nextId++, word })));
    this.endInsertRows();
  }

  removeRows(row, count) {
    this.beginRemoveRows(row, row + count - 1);
    this.rows.splice(row, count);
    this.endRemoveRows();
    return true;
  }

  setData(index, word) {
    this.rows[index.row].word = word;
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
    return true;
  }

  reverse() {
    this.rows.reverse();
    this.layoutChanged.emit((row) => this.rows.length - 1 - row);
  }
}

class OwnOrder extends SortFilterProxyModel {
  lessThan(left, right) {
    return this.sourceModel.data(left) < this.sourceModel.data(right);
  }
}

const columnOf = (model, column = 0) =>
  Array.from({ length: model.rowCount }, (_, row) => model.data({ row, column }, 'Display'));

function proxyOf(source, Proxy = SortFilterProxyModel) {
  const proxy = new Proxy();
  proxy.setSourceModel(source);
  return proxy;
}

const word = fc.stringMatching(/^[abc]{0,2}$/);
const step = fc.record({
  call: fc.constantFrom(
    'add',
    'add',
    'remove',
    'edit',
    'reverse',
    'sort',
    'filter',
    'select',
    'select',
  ),
  at: fc.nat(30),
  words: fc.array(word, { minLength: 1, maxLength: 4 }),
});

test.each([SortFilterProxyModel, OwnOrder])(
  '$name equals filter and sort on an array, and the selection keeps its items',
  (Proxy) => {
    const property = fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const source = new Words();
      const proxy = proxyOf(source, Proxy);
      const selection = new ItemSelectionModel();
      selection.setModel(proxy);
      const changes = new SignalSpy(selection.selectionChanged);
      const idAt = ({ row }) => proxy.data({ row, column: 1 });
      let [text, sign, selected, current] = ['', 0, new Set(), undefined];
      // What a listener knows from the signals alone.
      let heardCount = 0;
      connect(proxy, 'rowsInserted', proxy, ({ first, last }) => (heardCount += last - first + 1));
      connect(proxy, 'rowsRemoved', proxy, ({ first, last }) => (heardCount -= last - first + 1));
      connect(proxy, 'layoutChanged', proxy, () => (heardCount = proxy.rowCount));

      for (const { call, at, words } of steps) {
        const row = at % source.rowCount;
        const [before, heard] = [[...selected].sort(), changes.values.length];
        if (call === 'add') source.add(at % (source.rowCount + 1), words);
        else if (call === 'filter') proxy.setFilterFixedString((text = words[0].slice(1)));
        else if (call === 'reverse') source.reverse();
        else if (call === 'sort') {
          sign = (at % 3) - 1;
          proxy.sort(sign ? 0 : -1, sign < 0 ? 'DescendingOrder' : 'AscendingOrder');
        } else if (call === 'select' && proxy.rowCount > 0) {
          const index = proxy.index(at % proxy.rowCount, 0);
          const end = proxy.index(Math.min(index.row + words.length, proxy.rowCount) - 1, 1);
          const isOn = selected.has((current = idAt(index)));
          selection.setCurrentIndex(index, 'Toggle', [index, end]);
          for (let r = index.row; r <= end.row; r++)
            selected[isOn ? 'delete' : 'add'](idAt({ row: r }));
        } else if (source.rowCount === 0) continue;
        else if (call === 'edit') source.setData({ row, column: 0 }, words[0]);
        else if (call === 'remove')
          source.removeRows(row, Math.min(words.length, source.rowCount - row));

        const expected = source.rows
          .filter((each) => each.word.includes(text))
          .sort((a, b) => sign * (a.word < b.word ? -1 : a.word > b.word ? 1 : 0))
          .map(({ id }) => id);
        expect(columnOf(proxy, 1)).toEqual(expected);
        expect(heardCount).toBe(expected.length);
        source.rows.forEach(({ id }, r) => {
          expect(proxy.mapFromSource({ row: r, column: 0 }).row).toBe(expected.indexOf(id));
        });
        selected = new Set(expected.filter((id) => selected.has(id)));
        expect(selection.selectedRows.map(idAt)).toEqual([...selected]);
        expect(changes.values.length - heard).toBe(
          Number(`${before}` !== `${[...selected].sort()}`),
        );
        if (expected.includes(current)) expect(idAt(selection.currentIndex)).toBe(current);
        current = idAt(selection.currentIndex);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  },
);

test('texts sort by character code, as in Qt, unless told otherwise', () => {
  const proxy = proxyOf(new StringListModel(['b', 'B', 'a', 'A', '10', '9', 'é', 'Z']));
  proxy.sort(0, 'DescendingOrder');
  expect(columnOf(proxy).join(' ')).toBe('é b a Z B A 9 10');
  proxy.sort(0);
  proxy.setSortCaseSensitivity('CaseInsensitive');
  expect(columnOf(proxy).join(' ')).toBe('10 9 a A b B Z é');
  proxy.setSortLocaleAware(true);
  expect(columnOf(proxy).join(' ')).toBe('10 9 a A b B é Z');
});

test('numbers sort by size, before texts and empty cells', () => {
  const source = new Words();
  source.add(0, [null, 'x', 10, NaN, 9, -1]);
  const proxy = proxyOf(source);
  proxy.sort(0);
  expect(columnOf(proxy)).toEqual([-1, 9, 10, 'x', null, NaN]);
});

test('a filter is a fixed text or a pattern, and a broken pattern matches nothing', () => {
  const proxy = proxyOf(new StringListModel(['a.b', 'axb', 'A(']));
  const after = (method, value) => (proxy[method](value), columnOf(proxy));
  expect(after('setFilterFixedString', 'a.')).toEqual(['a.b']);
  expect(after('setFilterRegularExpression', /a./g)).toEqual(['a.b', 'axb']);
  expect(after('setFilterCaseSensitivity', 'CaseInsensitive')).toEqual(['a.b', 'axb', 'A(']);
  expect(after('setFilterRegularExpression', 'a(')).toEqual([]);
  expect(after('setFilterFixedString', 'a(')).toEqual(['A(']);
});

test('the key column -1 searches every column', () => {
  const source = new Words();
  source.add(0, ['1', 'b', 'c']);
  const proxy = proxyOf(source);
  proxy.setFilterFixedString('1');
  expect(columnOf(proxy)).toEqual(['1']);
  proxy.setFilterKeyColumn(-1);
  expect(columnOf(proxy)).toEqual(['1', 'b']);
});

test('edits and removals go through a chain of proxies to the source', () => {
  const source = new StringListModel(['c', 'a', 'd', 'b']);
  const sorted = proxyOf(source);
  const outer = proxyOf(sorted);
  sorted.sort(0);
  outer.setData(outer.index(0), 'z');
  expect(outer.removeRows(0, 2)).toBe(true);
  expect([source.stringList, columnOf(outer)]).toEqual([
    ['z', 'd'],
    ['d', 'z'],
  ]);
  source.destroy();
  expect(outer.rowCount).toBe(0);
});

test('a string list refuses what is out of range, as Qt does', () => {
  const model = new StringListModel(['a']);
  const results = [
    model.insertRows(2, 1),
    model.removeRows(0, 2),
    model.setData(model.index(1), 'x'),
  ];
  expect([results, model.stringList]).toEqual([[false, false, false], ['a']]);
});

test('a long string list equals an array through insertions and removals of any size', () => {
  const edit = fc.tuple(fc.boolean(), fc.nat(3000), fc.constantFrom(1, 1, 2, 255, 256, 600));
  const property = fc.property(fc.array(edit, { size: 'medium' }), (edits) => {
    const array = Array.from({ length: 700 }, (_, i) => `${i}`);
    const model = new StringListModel(array);
    for (const [inserts, at, most] of edits) {
      const row = at % (array.length + 1);
      const count = inserts ? most : Math.min(most, array.length - row);
      if (inserts) {
        model.insertRows(row, count);
        model.setData(model.index(row), `new ${at}`);
        array.splice(row, 0, `new ${at}`, ...Array(count - 1).fill(''));
      } else {
        model.removeRows(row, count);
        array.splice(row, count);
      }
    }
    expect([columnOf(model).join(), model.stringList.join()]).toEqual([`${array}`, `${array}`]);
  });
  fc.assert(property, { seed: 4, numRuns: 30 });
});

test('bad input names the value and the way out', () => {
  class WithMethod extends Words {
    rowCount() {}
  }
  expect(() => proxyOf(new WithMethod())).toThrow(/WithMethod.rowCount is .*Make it a getter/s);
  expect(() => proxyOf(['a'])).toThrow('a is no model. Subclass AbstractTableModel.');
  expect(() => proxyOf(null).sort(0, 'up')).toThrow('"up" is no sort order. Use AscendingOrder');
  expect(() => new StringListModel().setStringList('abc')).toThrow('"abc" is no list');
  expect(() => new Words().add(3, ['a'])).toThrow('Rows 3 to 3 do not fit a model of 0 rows');
});
