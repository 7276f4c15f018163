// The API reference: TypeDoc's Markdown, rendered like the manual.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { fromRoot } from '../../../.build/sources.js';
import { sidebar, sitePage } from './html.js';
import { renderMarkdown, titleOf } from './markdown.js';

/** TypeDoc takes seconds, so it runs in a process of its own while the server goes on answering. */
async function runTypedoc() {
  const folder = mkdtempSync(join(tmpdir(), 'slotkit-api-'));
  try {
    const program = fromRoot('docs/site/generator/write-api.js');
    await promisify(execFile)(process.execPath, [program, folder]);
    return readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith('.md'))
      .map((file) => ({
        route: posix.join('api', file.replaceAll('\\', '/').replace(/md$/, 'html')),
        markdown: readFileSync(join(folder, file), 'utf8'),
      }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function apiPage(page, markdown, modules) {
  const routeOfLink = (target) =>
    posix.join(posix.dirname(page.route), target.replace(/md$/, 'html'));
  // The trail of links above the title is navigation, and no part of the text.
  const titleStart = markdown.search(/^# /m);
  const [trail, text] = [markdown.slice(0, titleStart), markdown.slice(titleStart)];
  const { html, title, sections } = renderMarkdown(page, text, routeOfLink);
  const crumbs =
    trail &&
    `<nav class="trail" aria-label="Breadcrumbs">${renderMarkdown(page, trail, routeOfLink).html}</nav>`;
  return sitePage(page, {
    title,
    client: 'document',
    aside: sidebar(page, 'API', { Modules: modules }, sections),
    main: `${crumbs}<article class="api">${html}</article>`,
  });
}

let written;

/** The route and the Markdown of each page. They are made on first use, and once. */
export const apiFiles = () => (written ??= runTypedoc());

async function makeRoutes() {
  const files = await apiFiles();
  const modules = files
    .filter(({ route }) => route.endsWith('/index.html'))
    .map(({ route, markdown }) => ({ route, title: titleOf(markdown) }))
    .sort((a, b) => a.title.localeCompare(b.title));
  return new Map(
    files.map(({ route, markdown }) => [route, (page) => apiPage(page, markdown, modules)]),
  );
}

let routes;

export const apiRoutes = () => (routes ??= makeRoutes());
