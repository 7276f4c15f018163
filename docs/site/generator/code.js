// Highlighted code.
import hljs from 'highlight.js/lib/common';
import { escape } from './html.js';

export const highlight = (code, language) =>
  hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escape(code);

/** It may scroll, and so has to take the focus. */
const pre = (code, language) => `<pre tabindex="0"><code>${highlight(code, language)}</code></pre>`;

/** client/copy.ts makes it work. */
const COPY = '<button type="button" class="quiet copy" aria-live="polite">Copy</button>';

export const codeBlock = (code, language) =>
  `<div class="code">${pre(code, language)}${COPY}</div>\n`;

/** Code from the file `name`, under a caption of HTML. */
export const listing = (name, caption, code, language) =>
  `<figure class="listing" data-file="${name}"><figcaption>${caption}${COPY}</figcaption>${pre(code, language)}</figure>`;
