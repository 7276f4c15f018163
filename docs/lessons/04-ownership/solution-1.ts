import { connect } from 'slotkit';
import type { Widget } from 'slotkit';
import { ItemRow } from './item-row.js';
import { layout, list } from './main.js';

// At the end of main.ts:
import { PushButton } from 'slotkit';

function packAll(parent: Widget): void {
  for (const child of parent.childWidgets) {
    if (child instanceof ItemRow) child.destroy();
    else packAll(child); // A row may lie deeper in the tree.
  }
}

const all = new PushButton('Pack everything');
layout.addWidget(all);

connect(all, 'clicked', list, () => packAll(list));
