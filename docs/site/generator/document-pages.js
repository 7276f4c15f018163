// The pages that show the repository: the manual, the programs and linked source files.
import { posix } from 'node:path';
import { codeBlock } from './code.js';
import { escape, htmlDocument, script, sidebar, sitePage } from './html.js';
import { renderMarkdown, titleOf } from './markdown.js';
import { isFolder, isProgram, list, read, routeOf, runRouteOf } from './repository.js';

/** The manual's contents. A page of docs/ that is not named here comes last. */
const CHAPTERS = {
  Toolkit: ['toolkit', 'controls', 'main-windows', 'model-view', 'painting', 'forms', 'drop-in'],
  'Tools and Qt': ['inspector', 'frameworks', 'qt-differences'],
  Games: ['mine-sweeper', 'board', 'solver', 'arkanoid', 'arkanoid-levels', 'arkanoid-editor'],
  Project: ['architecture', 'wiring', 'performance', 'contributing'],
};

export function render(page, file) {
  const pathOf = (target) => posix.join(posix.dirname(file), target).replace(/\/$/, '');
  return renderMarkdown(
    page,
    read(file),
    (target) => routeOf(pathOf(target)),
    (target) => (isProgram(pathOf(target)) ? runRouteOf(pathOf(target)) : undefined),
  );
}

const entryOf = (file) => ({ title: titleOf(read(file)) || file, route: routeOf(file) });

export const manualFiles = () => [
  'README.md',
  ...list('docs').filter((file) => file.endsWith('.md')),
  'CHANGELOG.md',
];

function manualChapters() {
  const [overview, ...files] = manualFiles();
  const left = new Set(files);
  const chapters = { '': [{ title: 'Overview', route: routeOf(overview) }] };
  for (const [heading, names] of Object.entries(CHAPTERS)) {
    const named = names.map((name) => `docs/${name}.md`);
    chapters[heading] = named.filter((file) => left.delete(file)).map(entryOf);
  }
  chapters.Project.push(...[...left].map(entryOf));
  return chapters;
}

export function manualPage(page, file) {
  const { html, title, sections } = render(page, file);
  const aside = sidebar(page, 'Manual', manualChapters(), sections);
  return sitePage(page, { title, client: 'document', aside, main: `<article>${html}</article>` });
}

/**
 * A lesson's program has a document to itself, as it has in the reader's own folder. Its window
 * stays where `show()` puts it, so `<main>` claims it by its id.
 */
export function programPage(page, file) {
  const lesson = entryOf(posix.join(posix.dirname(file), 'README.md'));
  const title = `${lesson.title}: ${posix.basename(file)}`;
  const body = `<body>
<header><h1>${escape(title)}</h1><a href="${page.link(lesson.route)}">Back to its page</a><button type="button" id="restart">Restart</button></header>
<main aria-label="The running program" aria-owns="program"></main>
${script(page, file)}
${script(page, 'docs/site/client/program.ts')}
</body>`;
  return htmlDocument(page, { title, styles: 'program', body });
}

/** Shows a file or a folder that a document links to. */
export function sourcePage(page, path) {
  const item = (child) =>
    `<li><a href="${page.link(routeOf(child))}">${escape(posix.basename(child))}</a></li>`;
  const content = isFolder(path)
    ? `<ul>${list(path).map(item).join('')}</ul>`
    : codeBlock(read(path), posix.basename(path).split('.').at(-1));
  const main = `<article class="source"><h1>${escape(path)}</h1>${content}</article>`;
  return sitePage(page, { title: path, client: 'document', main });
}
