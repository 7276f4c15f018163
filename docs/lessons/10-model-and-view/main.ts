import { connect, HBoxLayout, ListView, PushButton } from 'slotkit';
import { TableView, VBoxLayout, Widget } from 'slotkit';
import { Pantry } from './pantry.js';

const panel = new Widget();
export const pantry = new Pantry(panel);
pantry.add('Plums', 4);
pantry.add('Beans', 7);
pantry.add('Honey', 2);

export const table = new TableView();
table.setModel(pantry);
table.setAccessibleName('Stock');
table.horizontalHeader.setSectionResizeMode('Stretch');

const list = new ListView();
list.setModel(pantry);
list.setAccessibleName('Foods');

const more = new PushButton('Add pickles');
connect(more, 'clicked', pantry, () => pantry.add('Pickles', 1));

const views = new HBoxLayout();
views.addWidget(table, 2);
views.addWidget(list, 1);

export const layout = new VBoxLayout(panel);
layout.setContentsMargins(16, 16, 16, 16);
layout.addLayout(views);
layout.addWidget(more);

panel.show();
