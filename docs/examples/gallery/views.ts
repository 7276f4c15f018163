import {
  connect,
  GridLayout,
  ListView,
  ListWidget,
  SortFilterProxyModel,
  StringListModel,
  TableView,
  TableWidget,
  TableWidgetItem,
  Widget,
} from 'slotkit';
import type { Report } from './report.js';

const PLANETS = [
  ['Mercury', 'Rock'],
  ['Jupiter', 'Gas'],
  ['Neptune', 'Ice'],
];

function tableWidget(report: Report): TableWidget {
  const table = new TableWidget(PLANETS.length, 2);
  table.setAccessibleName('Planets');
  table.setHorizontalHeaderLabels(['Planet', 'Kind']);
  table.horizontalHeader.setSectionResizeMode('Stretch');
  table.verticalHeader.hide();
  PLANETS.forEach((texts, row) => {
    texts.forEach((text, column) => {
      table.setItem(row, column, new TableWidgetItem(text));
    });
  });
  table.sortByColumn(0, 'AscendingOrder');
  table.setSortingEnabled(true);
  connect(table, 'itemChanged', table, (item) => report(item.text));
  return table;
}

export function viewsPage(report: Report): Widget {
  const page = new Widget();

  const moons = new ListWidget();
  moons.setAccessibleName('Moons');
  moons.addItems(['Io', 'Europa', 'Titan', 'Triton']);
  connect(moons, 'currentTextChanged', page, report);

  // Two views of one model. Rename a star, and both show it.
  const model = new StringListModel(['Vega', 'Sirius', 'Deneb'], page);
  const list = new ListView();
  list.setAccessibleName('Stars');
  list.setAlternatingRowColors(true);
  list.setModel(model);

  const sorted = new SortFilterProxyModel(page);
  sorted.setSourceModel(model);
  sorted.sort(0);
  const table = new TableView();
  table.setAccessibleName('Stars by name');
  table.horizontalHeader.hide();
  table.horizontalHeader.setStretchLastSection(true);
  table.setModel(sorted);

  const grid = new GridLayout(page);
  grid.addWidget(moons, 0, 0);
  grid.addWidget(tableWidget(report), 0, 1);
  grid.addWidget(list, 1, 0);
  grid.addWidget(table, 1, 1);
  grid.setColumnStretch(0, 1);
  grid.setColumnStretch(1, 2);
  grid.setRowStretch(0, 1);
  grid.setRowStretch(1, 1);
  return page;
}
