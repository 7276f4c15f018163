// Random changes, and random slots that make more of them, against a plain array.
import fc from 'fast-check';
import { AbstractTableModel, BaseObject, connect, processEvents } from 'slotkit';
import { SortFilterProxyModel, TableView, TableWidget, TableWidgetItem } from 'slotkit';
import { expect, test } from 'vitest';
import { cellsIn } from './support.js';

/** Column 0 is a word, which sorts and filters. Column 1 is a note, which only the editor writes. */
class Cards extends AbstractTableModel {
  cards = [];
  nextId = 0;
  columnCount = 2;

  get rowCount() {
    return this.cards.length;
  }

  data({ row, column }, role) {
    const card = this.cards[row];
    if (role === 'User') return card;
    return role === 'Display' ? [card.word, card.note][column] : undefined;
  }

  flags() {
    return ['ItemIsEnabled', 'ItemIsSelectable', 'ItemIsEditable'];
  }

  setData(index, value) {
    this.cards[index.row][index.column ? 'note' : 'word'] = value;
    this.dataChanged.emit({ topLeft: index, bottomRight: index });
    return true;
  }

  add(row, words) {
    this.beginInsertRows(row, row + words.length - 1);
    this.cards.splice(row, 0, ...words.map((word) => ({ id: this.nextId++, word, note: '' })));
    this.endInsertRows();
  }

  remove(row, count) {
    this.beginRemoveRows(row, row + count - 1);
    this.cards.splice(row, count);
    this.endRemoveRows();
  }

  reverse() {
    const last = this.cards.reverse().length - 1;
    this.layoutChanged.emit((row) => last - row);
  }
}

const word = fc.stringMatching(/^[abc]{1,2}$/);
const change = (...calls) =>
  fc.record({
    call: fc.constantFrom(...calls),
    at: fc.nat(30),
    words: fc.array(word, { minLength: 1, maxLength: 3 }),
  });
const CHANGES = ['add', 'add', 'remove', 'rename', 'reverse', 'sort', 'filter', 'select'];
const slot = fc.record({
  sender: fc.constantFrom('source', 'source', 'filter', 'sorter', 'selection'),
  signal: fc.nat(3),
  isEarly: fc.boolean(),
  does: change(...CHANGES, 'move', 'blur'),
});

/** How many typed notes all the runs have found on their cards. */
let notesStored = 0;

function play(slots, steps) {
  const source = new Cards();
  const [filter, sorter] = [new SortFilterProxyModel(), new SortFilterProxyModel()];
  const view = new TableView();
  const selection = view.selectionModel;
  const senders = { source, filter, sorter, selection };
  const listener = new BaseObject();
  const cardAt = (index) => sorter.data(index, 'User');
  const faults = [];
  let [text, sign, slotCalls, typed] = ['', 0, 0, 0];
  const selected = new Set();
  /** What the user has typed into each card that has not left the view under the editor. */
  const notes = new Map();
  let edited = null;

  const expected = () =>
    source.cards
      .filter((card) => card.word.includes(text))
      .sort((a, b) => sign * (a.word < b.word ? -1 : a.word > b.word ? 1 : 0));
  const shown = () =>
    Array.from({ length: sorter.rowCount }, (_, row) => cardAt({ row, column: 0 }));

  /** Call it just before a change that leaves only such cards in the view. */
  function keepOnly(stays) {
    for (const card of selected) if (!stays(card)) selected.delete(card);
    if (!edited || stays(edited)) return;
    notes.set(edited, edited.note);
    edited = null;
  }

  function perform({ call, at, words }) {
    const row = at % source.rowCount;
    const index = sorter.index(at % sorter.rowCount, 1);
    if (call === 'add') source.add(at % (source.rowCount + 1), words);
    else if (call === 'reverse') source.reverse();
    else if (call === 'blur') document.activeElement.blur();
    else if (call === 'sort') {
      sign = (at % 3) - 1;
      sorter.sort(sign ? 0 : -1, sign < 0 ? 'DescendingOrder' : 'AscendingOrder');
    } else if (call === 'filter') {
      text = words[0].slice(1);
      keepOnly((card) => card.word.includes(text));
      filter.setFilterFixedString(text);
    } else if (call === 'remove' && source.rowCount > 0) {
      const doomed = source.cards.slice(row, row + words.length);
      keepOnly((card) => !doomed.includes(card));
      source.remove(row, doomed.length);
    } else if (call === 'rename' && source.rowCount > 0) {
      keepOnly((card) => card !== source.cards[row] || words[0].includes(text));
      source.setData({ row, column: 0 }, words[0]);
    } else if (index.row < 0) return;
    else if (call === 'move') selection.setCurrentIndex(index, 'NoUpdate');
    else if (call === 'select') {
      if (!selected.delete(cardAt(index))) selected.add(cardAt(index));
      selection.select(index, 'Toggle');
    } else if (call === 'type') type(index);
  }

  function type(index) {
    const card = cardAt(index);
    document.activeElement.blur();
    const row = shown().indexOf(card);
    view.edit({ row, column: 1 });
    const field = view.querySelector('input');
    if (row < 0 || !field) return;
    field.value = `${card.id}:${typed++}`;
    field.dispatchEvent(new InputEvent('input', { bubbles: true }));
    notes.set((edited = card), field.value);
  }

  function connectSlots(isEarly) {
    for (const { sender, signal, does } of slots.filter((each) => each.isEarly === isEarly)) {
      const names =
        sender === 'selection'
          ? ['selectionChanged', 'currentChanged']
          : ['rowsInserted', 'rowsRemoved', 'dataChanged', 'layoutChanged'];
      connect(senders[sender], names[signal % names.length], listener, () => {
        if (slotCalls-- <= 0) return;
        if (shown().some((card, row) => card !== expected()[row]))
          faults.push('a slot saw old rows');
        perform(does);
      });
    }
  }

  connectSlots(true);
  filter.setSourceModel(source);
  sorter.setSourceModel(filter);
  view.setModel(sorter);
  // So that only the test's own commands select.
  view.setSelectionMode('NoSelection');
  connectSlots(false);
  document.body.append(view);
  source.add(0, ['b', 'ab', 'c', 'a']);
  const everyCard = new Set();

  try {
    for (const step of steps) {
      slotCalls = 3;
      perform(step);
      slotCalls = 0;
      const ids = (cards) => cards.map((card) => card.id);
      expect(ids(shown())).toEqual(ids(expected()));
      expect(ids(view.selectedIndexes.map(cardAt))).toEqual(
        ids(expected().filter((card) => selected.has(card))),
      );
      for (const card of source.cards) everyCard.add(card);
      processEvents();
    }
    document.activeElement.blur();
    for (const card of everyCard) expect(card.note, `card ${card.id}`).toBe(notes.get(card) ?? '');
    for (const cell of cellsIn(view)) {
      const [row, column] = cell.id.split('-').slice(-2).map(Number);
      expect(cell.textContent).toBe(sorter.data({ row, column }));
    }
    expect(faults).toEqual([]);
    notesStored += source.cards.filter((card) => card.note).length;
  } finally {
    for (const object of [listener, view, sorter, filter, source]) object.destroy();
  }
}

test('stacked proxies, a selection and an open editor keep to their items, whatever slots do', () => {
  const steps = fc.array(change(...CHANGES, 'type', 'type', 'type'), {
    minLength: 4,
    maxLength: 12,
  });
  fc.assert(fc.property(fc.array(slot, { maxLength: 6 }), steps, play), { seed: 5, numRuns: 60 });
  expect(notesStored).toBeGreaterThan(30);
});

test('a sorted TableWidget stays in the order that a full sort gives', () => {
  const steps = fc.array(change('insert', 'set', 'set', 'rename', 'take', 'remove', 'choose'), {
    size: 'medium',
  });
  const property = fc.property(steps, fc.boolean(), (calls, isDescending) => {
    const table = new TableWidget(3, 1);
    const rows = [null, null, null];
    const sign = isDescending ? -1 : 1;
    const byText = (a, b) => !a - !b || (a && sign * a.text.localeCompare(b.text));
    table.setSortingEnabled(true);
    table.sortItems(0, isDescending ? 'DescendingOrder' : 'AscendingOrder');
    let current = null;
    for (const { call, at, words } of calls) {
      const row = at % rows.length;
      const item = rows[row];
      let hasChanged = false;
      if (call === 'insert') {
        table.insertRow(at % (rows.length + 1));
        rows.splice(at % (rows.length + 1), 0, null);
      } else if (call === 'remove' && rows.length > 1) {
        table.removeRow(row);
        rows.splice(row, 1);
      } else if (call === 'choose') {
        table.setCurrentCell(row, 0);
        current = item;
      } else if (call === 'set' || (call === 'take' && item)) {
        rows[row] = call === 'set' ? new TableWidgetItem(words[0]) : null;
        if (rows[row]) table.setItem(row, 0, rows[row]);
        else table.takeItem(row, 0);
        hasChanged = true;
      } else if (call === 'rename' && item) {
        hasChanged = item.text !== words[0];
        item.setText(words[0]);
      }
      if (hasChanged) rows.sort(byText);
      expect(rows.every((each, r) => table.item(r, 0) === each && (!each || each.row === r))).toBe(
        true,
      );
      if (current && rows.includes(current)) expect(table.currentItem === current).toBe(true);
    }
    table.destroy();
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
