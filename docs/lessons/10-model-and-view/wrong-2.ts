import { connect, LineEdit, SortFilterProxyModel } from 'slotkit';
import { layout, pantry } from './main.js';

// Check: the table still shows Plums
const proxy = new SortFilterProxyModel(pantry);
proxy.setSourceModel(pantry);
proxy.setFilterCaseSensitivity('CaseInsensitive');

const search = new LineEdit();
connect(search, 'textChanged', proxy, 'setFilterFixedString');
layout.addWidget(search);
