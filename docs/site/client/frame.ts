// What every page with the site's header has.
import { wireCopyButtons } from './copy.js';
import { wireSearch } from './search/dialog.js';

wireSearch();
wireCopyButtons();
