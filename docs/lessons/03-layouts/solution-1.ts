import { addField } from './main.js';

// At the end of main.ts:
// The longest caption sets the width of column 0 for every row.
addField(2, '&Postal code');
