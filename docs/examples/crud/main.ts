import {
  connect,
  FormLayout,
  GridLayout,
  HBoxLayout,
  LineEdit,
  ListView,
  PushButton,
  Widget,
} from 'slotkit';
import { People, type Person } from './people.js';
import { hasPrefix, SurnameFilter } from './surname-filter.js';

const panel = new Widget();
const people = new People(panel);
people.add({ name: 'Sherlock', surname: 'Holmes' });
people.add({ name: 'Jane', surname: 'Eyre' });
people.add({ name: 'Jim', surname: 'Hawkins' });

const filter = new SurnameFilter(people);
const list = new ListView();
list.setModel(filter);
list.setAccessibleName('People');

const prefix = new LineEdit();
const name = new LineEdit();
const surname = new LineEdit();
const create = new PushButton('Create');
const update = new PushButton('Update');
const remove = new PushButton('Delete');

function typedPerson(): Person {
  return { name: name.text.trim(), surname: surname.text.trim() };
}

/** The list counts the rows that pass the filter, and `people` all rows. */
function selectedRow(): number {
  return filter.mapToSource(list.selectedIndexes[0]).row;
}

function followSelection(): void {
  const { hasSelection } = list.selectionModel;
  update.setEnabled(hasSelection);
  remove.setEnabled(hasSelection);
  if (!hasSelection) return;
  const person = people.at(selectedRow());
  name.setText(person.name);
  surname.setText(person.surname);
}

// As in Qt, a list selects a neighbour when the selected row goes. Delete
// would then take a person whom nobody chose, so these two let go first.

function applyPrefix(text: string): void {
  const { hasSelection } = list.selectionModel;
  if (hasSelection && !hasPrefix(people.at(selectedRow()), text)) {
    list.selectionModel.clear();
  }
  filter.setPrefix(text);
}

function removeSelected(): void {
  const row = selectedRow();
  list.selectionModel.clear();
  people.remove(row);
}

connect(prefix, 'textChanged', filter, applyPrefix);
connect(list.selectionModel, 'selectionChanged', panel, followSelection);
connect(create, 'clicked', people, () => people.add(typedPerson()));
connect(update, 'clicked', people, () =>
  people.replace(selectedRow(), typedPerson()),
);
connect(remove, 'clicked', people, removeSelected);
followSelection();

const search = new FormLayout();
search.addRow('&Filter prefix:', prefix);

const fields = new FormLayout();
fields.addRow('&Name:', name);
fields.addRow('&Surname:', surname);

const buttons = new HBoxLayout();
for (const button of [create, update, remove]) buttons.addWidget(button);
buttons.addStretch();

const grid = new GridLayout(panel);
grid.setContentsMargins(16, 16, 16, 16);
grid.setSpacing(10);
grid.setColumnStretch(0, 2);
grid.setColumnStretch(1, 3);
grid.addLayout(search, 0, 0, 1, 2);
grid.addWidget(list, 1, 0);
grid.addLayout(fields, 1, 1);
grid.addLayout(buttons, 2, 0, 1, 2);
panel.setWindowTitle('CRUD');
panel.show();
