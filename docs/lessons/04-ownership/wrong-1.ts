import { connect, PushButton } from 'slotkit';
import { ItemRow } from './item-row.js';
import { layout, list } from './main.js';

// Check: Still alive: Map.
const all = new PushButton('Pack everything');
layout.addWidget(all);
for (const child of list.childObjects) {
  if (child instanceof ItemRow)
    connect(all, 'clicked', child, 'deleteLater');
}
