import { add, both, edit, vary } from './answer.js';

export default {
  1: {
    right: {
      'the model adds up': both(
        edit('pantry.ts', '  add(', '  get jars() { return this.#stock.reduce((sum, { jars }) => sum + jars, 0); }\n  add('),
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
      'a proxy that no view has': [vary('table.setModel(proxy);', ''), 'the table still shows Plums'],
      'case matters': [vary(/.*CaseInsensitive.*/, ''), 'does not show Honey'],
      'the list too': [vary('table.setModel(proxy);', 'table.setModel(proxy);\nlist.setModel(proxy);'), 'the list has lost'],
    },
  },
};
