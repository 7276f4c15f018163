// The HTML of a playground, which playground/playground.ts brings to life.
import { compile } from '../playground/compiler/compile.ts';
import { highlight } from './code.js';
import { TARBALL } from './copied-files.js';
import { escape, script } from './html.js';
import { filesIn, playgroundRouteOf } from './programs.js';

const ICONS = {
  new: 'M8 3v10M3 8h10',
  open: 'M8 10V2.5M5 5.5l3-3 3 3M3 10v3h10v-3',
  enlarge: 'M9.5 3H13v3.5M13 3 9 7M6.5 13H3V9.5M3 13l4-4',
  remove: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
};

const button = (id, text, more = '') =>
  `<button type="button" id="pg-${id}" ${more}>${text}</button>`;

const icon = (id) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[id]}"/></svg>`;
const labelled = (label) => `class="pg-icon" title="${label}" aria-label="${label}"`;
const iconButton = (id, label, more = '') => button(id, icon(id), `${labelled(label)} ${more}`);

/** @returns {import('../playground/page-data.js').PageData} */
function pageData(page, { folder, id, title }) {
  const { files, references, solutions, checks } = filesIn(folder);
  const sources = Object.entries({ ...files, ...solutions, ...checks });
  const modules = Object.fromEntries(sources.map(([name, text]) => [name, compile(name, text)]));
  const urls = {
    page: page.link(page.route.replace('embed.html', 'index.html')),
    embed: page.link(`${id}/embed.html`),
    runtime: page.link('playground/runtime.js'),
    types: page.link('playground/types.json'),
    tarball: page.link(TARBALL),
  };
  return { id, title, files, references, solutions, modules, urls };
}

/**
 * @param {{ folder: string, id: string, title: string }} program
 * @param {'inline' | 'page' | 'embed'} kind On a `page` of its own, the editor loads at once.
 * @param {string} [heading] HTML for the tool bar.
 */
export function playground(page, program, kind, heading = '') {
  const data = pageData(page, program);
  const enlarge =
    kind === 'inline'
      ? `<a id="pg-enlarge" href="${page.link(playgroundRouteOf(program))}" ${labelled('Open on the Playground page')}>${icon('enlarge')}</a>`
      : '';
  return `<section class="playground" id="pg-root" aria-label="Playground: ${escape(program.title)}" data-kind="${kind}" data-pane="result">
<div id="pg-bar">
${button('run', 'Run', 'title="Run (Ctrl+Enter)"')}
<select id="pg-entry" aria-label="The file to run" hidden></select>
<div class="pg-group" id="pg-turns">${button('show-code', 'Code', 'aria-pressed="false"')}${button('show-result', 'Result', 'aria-pressed="true"')}</div>
${heading}
${button('inspect', 'Inspector', 'aria-pressed="true"')}
<div class="pg-group">${button('reset', 'Reset')}${button('work', 'My work')}${button('share', 'Share')}${button('download', 'Download')}${enlarge}</div>
</div>
<div id="pg-notices" role="status"></div>
<div id="pg-panes">
<div id="pg-code">
<div id="pg-drop" hidden></div>
<div class="pg-files">
<div id="pg-tabs" role="tablist" aria-label="Files"></div>
<span class="pg-group" id="pg-commands"></span>
<input id="pg-name" aria-label="The new file's name" placeholder="name.ts" autocomplete="off" autocapitalize="off" spellcheck="false" hidden>
${iconButton('remove', 'Remove this file', 'hidden')}${iconButton('new', 'New file')}${iconButton('open', 'Open a file')}
</div>
<div id="pg-editor" role="tabpanel" aria-label="Code"><pre id="pg-listing" tabindex="0">${highlight(data.files['main.ts'], 'ts')}</pre></div>
<div id="pg-problems" role="group" aria-label="Type errors" tabindex="0"></div>
<div class="pg-foot"><span id="pg-status" role="status">Click the code to edit it</span><span class="pg-read-only">Qt C++, for reading only</span><span id="pg-keys">Ctrl+Enter runs. Esc, then Tab, leaves the editor.</span></div>
</div>
<div id="pg-splitter" role="separator" tabindex="0" aria-label="The code's share of the room" aria-valuenow="44"></div>
<div id="pg-result">
<div id="pg-stage"><div id="pg-idle" hidden><p id="pg-idle-text" role="status"></p>${button('idle-run', 'Run it')}</div><noscript><p>Running the program needs JavaScript.</p></noscript></div>
<div id="pg-console" role="log" aria-label="Console" tabindex="0"></div>
</div>
</div>
<script type="application/json" id="pg-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
${script(page, 'docs/site/playground/playground.ts')}
</section>`;
}
