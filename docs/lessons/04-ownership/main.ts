import { connect, Label, LineEdit, VBoxLayout, Widget } from 'slotkit';
import { ItemRow } from './item-row.js';

export const list = new Widget();
const status = new Label();
const entry = new LineEdit();
entry.setPlaceholderText('Type an item, then Enter');
entry.setAccessibleName('New item');

export const layout = new VBoxLayout(list);
layout.setContentsMargins(16, 16, 16, 16);
layout.addWidget(entry);
layout.addWidget(status);

let left = 0;
function count(change: number): void {
  left += change;
  status.setText(`${left} to pack`);
}

function addItem(text: string): void {
  const row = new ItemRow(text);
  layout.addWidget(row);
  count(1);
  connect(row, 'destroyed', status, () => count(-1));
}

connect(entry, 'returnPressed', list, () => {
  if (entry.text) addItem(entry.text);
  entry.setText('');
});
addItem('Tent');
addItem('Torch');

list.show();
