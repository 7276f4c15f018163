// For a script tag. It exports nothing, and so the classic script adds no global name to the page.
import './index.js';
