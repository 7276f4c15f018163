import { connect } from 'slotkit';
import { layout, pantry } from './main.js';

// At the end of main.ts:
import { Label } from 'slotkit';

const total = new Label();
layout.addWidget(total);

function showTotal(): void {
  let jars = 0;
  for (let row = 0; row < pantry.rowCount; row++) {
    jars += Number(pantry.data(pantry.index(row, 1), 'Display'));
  }
  total.setText(`Total: ${jars}`);
}

connect(pantry, 'dataChanged', total, showTotal);
connect(pantry, 'rowsInserted', total, showTotal);
showTotal();
