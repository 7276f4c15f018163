import {
  connect,
  Label,
  Shortcut,
  TableView,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { nameOf, ROW_COUNT } from './address.js';
import { FormulaDelegate } from './formula-delegate.js';
import { SheetModel } from './sheet-model.js';

const START = [
  ['Item', 'Price', 'Amount', 'Cost'],
  ['Tea', '3.5', '2', '=B1*C1'],
  ['Scone', '2.25', '4', '=B2*C2'],
  ['Total', '', '', '=SUM(D1:D2)'],
];

const panel = new Widget();
const model = new SheetModel(panel);
START.forEach((texts, row) => {
  texts.forEach((text, column) => model.setData({ row, column }, text));
});

const delegate = new FormulaDelegate(panel);
const table = new TableView();
table.setItemDelegate(delegate);
table.setModel(model);
table.setAccessibleName('Spreadsheet');
table.horizontalHeader.setDefaultSectionSize(84);

const status = new Label('Double-click a cell, or type into it.');
status.setWordWrap(true);

/** Says what stands behind the current cell, and what is wrong with it. */
function describe(): void {
  const index = table.currentIndex;
  if (index.row < 0) return;
  const parts = [model.data(index, 'Edit'), model.data(index, 'ToolTip')];
  status.setText(`${nameOf(index)}: ${parts.filter(Boolean).join(' — ')}`);
}

/** A table stays on its cell after Enter, and a spreadsheet does not. */
function moveDown(): void {
  const { row, column } = table.currentIndex;
  table.setCurrentIndex({ row: Math.min(row + 1, ROW_COUNT - 1), column });
}

function clearSelected(): void {
  for (const index of table.selectedIndexes) model.setData(index, '');
}

connect(table.selectionModel, 'currentChanged', status, describe);
connect(model, 'dataChanged', status, describe);
connect(delegate, 'entered', table, moveDown);
connect(table, 'activated', table, moveDown);
for (const key of ['Del', 'Backspace']) {
  connect(new Shortcut(key, table), 'activated', model, clearSelected);
}

const layout = new VBoxLayout(panel);
layout.setContentsMargins(12, 12, 12, 12);
layout.addWidget(table);
layout.addWidget(status);
panel.resize(520, 340);
panel.setWindowTitle('Cells');
panel.show();
