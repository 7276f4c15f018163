import { connect, PushButton } from 'slotkit';
import { ItemRow } from './item-row.js';
import { layout, list } from './main.js';

const all = new PushButton('Pack everything');
layout.addWidget(all);

connect(all, 'clicked', list, () => {
  for (const child of list.childObjects) {
    if (child instanceof ItemRow) child.destroy();
  }
});
