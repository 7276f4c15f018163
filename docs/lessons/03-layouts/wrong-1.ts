import { HBoxLayout, Label, LineEdit } from 'slotkit';
import { layout } from './main.js';

// Check: does not line up with the other two
const row = new HBoxLayout();
row.addWidget(new Label('Postal code'));
row.addWidget(new LineEdit(), 1);
layout.addLayout(row);
