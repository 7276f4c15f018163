import { addField } from './main.js';

// The longest caption sets the width of column 0 for every row.
addField(2, 'Postal code');
