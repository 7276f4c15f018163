import {
  connect,
  Label,
  Shortcut,
  TableView,
  VBoxLayout,
  Widget,
} from 'slotkit';
import { nameOf } from './address.js';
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

const table = new TableView();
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

connect(table.selectionModel, 'currentChanged', status, describe);
connect(model, 'dataChanged', status, describe);
connect(new Shortcut('Del', table), 'activated', model, () => {
  for (const index of table.selectedIndexes) model.setData(index, '');
});

const layout = new VBoxLayout(panel);
layout.setContentsMargins(12, 12, 12, 12);
layout.addWidget(table);
layout.addWidget(status);
panel.resize(520, 340);
document.body.append(panel);
