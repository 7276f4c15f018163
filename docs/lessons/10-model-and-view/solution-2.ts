import { connect } from 'slotkit';
import { layout, pantry, table } from './main.js';

// At the end of main.ts:
import { LineEdit, SortFilterProxyModel } from 'slotkit';

const proxy = new SortFilterProxyModel(table);
proxy.setSourceModel(pantry);
proxy.setFilterCaseSensitivity('CaseInsensitive');
table.setModel(proxy);

const search = new LineEdit();
search.setPlaceholderText('Search');
search.setAccessibleName('Search');
connect(search, 'textChanged', proxy, 'setFilterFixedString');
layout.insertWidget(0, search);
