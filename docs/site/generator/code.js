// Highlighted code.
import hljs from 'highlight.js/lib/common';
import { escape } from './html.js';

/** A block that may scroll, and so has to take the focus. */
export function codeBlock(code, language) {
  const html = hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escape(code);
  return `<pre tabindex="0"><code>${html}</code></pre>\n`;
}
