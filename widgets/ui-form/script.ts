// The classic script. It exports nothing, and so adds no global name to the page.
import './index.js';
