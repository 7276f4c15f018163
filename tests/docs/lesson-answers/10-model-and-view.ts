import { add, both, edit, vary } from './answer.js';

const SEARCH = add(`import { LineEdit, SortFilterProxyModel } from 'slotkit';
const field = new LineEdit();
const proxy = new SortFilterProxyModel();
proxy.setSourceModel(pantry);
table.setModel(proxy);
connect(field, 'textChanged', proxy, 'setFilterFixedString');
layout.addWidget(field);`);

export default {
  1: {
    right: {
      'the model adds up': both(
        edit(
          'pantry.ts',
          '  add(',
          '  get jars() { return this.#stock.reduce((sum, { jars }) => sum + jars, 0); }\n  add(',
        ),
        add(`import { Label } from 'slotkit';
const sum = new Label();
const show = () => sum.setText('Total: ' + pantry.jars + ' jars');
connect(pantry, 'dataChanged', sum, show);
connect(more, 'clicked', sum, show);
show();
layout.insertWidget(0, sum);`),
      ),
    },
    wrong: {
      'deaf to new rows': [vary(/.*'rowsInserted'.*/, ''), 'After a row is added'],
      'deaf to edits': [vary(/.*'dataChanged'.*/, ''), 'After an edit'],
      'empty at first': [vary(/^showTotal\(\);/m, ''), 'from the start'],
    },
  },
  2: {
    right: {
      'a proxy with its own rule': add(`import { LineEdit, SortFilterProxyModel } from 'slotkit';
const field = new LineEdit();
class Matching extends SortFilterProxyModel {
  override filterAcceptsRow(row: number) {
    return String(pantry.data(pantry.index(row, 0), 'Display')).toLowerCase().includes(field.text.toLowerCase());
  }
}
const matching = new Matching();
matching.setSourceModel(pantry);
table.setModel(matching);
connect(field, 'textEdited', matching, 'invalidateFilter');
layout.addWidget(field);`),
    },
    wrong: {
      'a proxy that no view has': [
        vary('table.setModel(proxy);', ''),
        'the table still shows Plums',
      ],
      'case matters': [vary(/.*CaseInsensitive.*/, ''), 'does not show Honey'],
      'the list too': [
        vary('table.setModel(proxy);', 'table.setModel(proxy);\nlist.setModel(proxy);'),
        'the list has lost',
      ],
    },
  },
  3: {
    right: {
      'one delegate for the table, which stores a choice at once':
        add(`import { ComboBox, StyledItemDelegate, type AbstractTableModel, type ModelIndex } from 'slotkit';
class Stock extends StyledItemDelegate {
  override createEditor(parent: Widget, index: ModelIndex, model: AbstractTableModel) {
    if (index.column === 0) return super.createEditor(parent, index, model);
    const box = new ComboBox<number>();
    for (let n = 9; n >= 0; n--) box.addItem(n === 1 ? '1 jar' : n + ' jars', n);
    connect(box, 'activated', this, () => { this.commitData.emit(box); this.closeEditor.emit(box); });
    return box;
  }
  override setEditorData(editor: Widget, index: ModelIndex, model: AbstractTableModel) {
    if (editor instanceof ComboBox) editor.setCurrentData(model.data(index, 'Edit'));
    else super.setEditorData(editor, index, model);
  }
  override setModelData(editor: Widget, model: AbstractTableModel, index: ModelIndex) {
    if (editor instanceof ComboBox) model.setData(index, editor.currentData, 'Edit');
    else super.setModelData(editor, model, index);
  }
}
table.setItemDelegate(new Stock());`),
    },
    wrong: {
      'always at the first item': [
        vary(/editor.setCurrentIndex.*/, ''),
        'the box opens at "0 jars"',
      ],
      'the text is stored': [
        vary('editor.currentIndex,', 'editor.currentText,'),
        'the pantry has 4',
      ],
      'one item short': [vary('<= 9', '< 9'), 'no item "9 jars"'],
      'for every column': [vary('ForColumn(1, ', '('), 'no longer edited as text'],
      'past the proxy': [
        both(SEARCH, vary('model.setData', 'pantry.setData')),
        'goes to another food',
      ],
    },
  },
};
