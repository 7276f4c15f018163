import { add, vary } from './answer.js';

export default {
  1: {
    right: {
      'by hand, after an empty row': add(
        `fields.addWidget(new Label('Postal code:'), 5, 0);\nfields.addWidget(new LineEdit(), 5, 1);`,
      ),
    },
    wrong: {
      'a row outside the grid': [
        add(`const row = new HBoxLayout();
row.addWidget(new Label('Postal code'));
row.addWidget(new LineEdit(), 1);
layout.addLayout(row);`),
        'does not line up',
      ],
      'in the row of Street': [vary('(2,', '(1,'), 'holds both'],
      'no field': [add(`fields.addWidget(new Label('Postal code'), 2, 0);`), 'has no field'],
    },
  },
  2: {
    right: {
      'a grid with a span': add(`const row = new GridLayout();
row.addWidget(new PushButton('Sea'), 0, 0);
row.addWidget(new PushButton('Air'), 0, 1, 1, 2);
for (const column of [0, 1, 2]) row.setColumnStretch(column, 1);
layout.insertLayout(1, row);`),
      'other stretches': vary(', 2)', ', 10)', ', 1)', ', 5)'),
    },
    wrong: {
      'one stretch': [vary(`'Sea'), 1`, `'Sea')`), 'not twice as wide'],
      'Sea the wider': [vary(`'Sea'), 1`, `'Sea'), 4`), 'not twice as wide'],
      'a column': [vary('HBox', 'VBox'), 'not in one row'],
      'a layout that is never added': [vary('layout.addLayout(postage);', ''), 'no Sea button'],
    },
  },
};
