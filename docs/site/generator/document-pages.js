// The pages that show the repository: the manual, the course and linked source files.
import { posix } from 'node:path';
import { codeBlock } from './code.js';
import { escape, htmlDocument, script, sidebar, sitePage } from './html.js';
import { renderMarkdown, titleOf } from './markdown.js';
import {
  isFolder,
  isProgram,
  lessonFolders,
  list,
  read,
  routeOf,
  runRouteOf,
} from './repository.js';

const RUN_MARK = '<!-- The site runs main.ts here. -->';

/** Files whose names begin so come first in the manual, in this order. Any others follow. */
const READING_ORDER = ['mine', 'solver', 'arkanoid', 'frameworks', 'toolkit', 'qt', 'inspector'];

function render(page, file) {
  const pathOf = (target) => posix.join(posix.dirname(file), target).replace(/\/$/, '');
  return renderMarkdown(
    page,
    read(file),
    (target) => routeOf(pathOf(target)),
    (target) => (isProgram(pathOf(target)) ? runRouteOf(pathOf(target)) : undefined),
  );
}

const entryOf = (file) => ({ title: titleOf(read(file)) || file, route: routeOf(file) });

function manualEntries() {
  const rank = (name) => {
    const place = READING_ORDER.findIndex((start) => name.startsWith(start));
    return place < 0 ? READING_ORDER.length : place;
  };
  const names = list('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => posix.basename(file, '.md'))
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  return [
    { title: 'Overview', route: routeOf('README.md') },
    ...names.map((name) => entryOf(`docs/${name}.md`)),
  ];
}

export function manualPage(page, file) {
  const { html, title, sections } = render(page, file);
  const aside = sidebar(page, 'Manual', manualEntries(), sections);
  return sitePage(page, { title, client: 'document', aside, main: `<article>${html}</article>` });
}

/** A lesson needs the page's whole width, so the others are listed above it. */
function lessonSteps(page) {
  const steps = lessonFolders().map((folder, i) => {
    const { title, route } = entryOf(`${folder}/README.md`);
    const current = route === page.route ? ' aria-current="page"' : '';
    return `<a href="${page.link(route)}" title="${escape(title)}" aria-label="${escape(title)}"${current}>${i + 1}</a>`;
  });
  return `<nav class="steps" aria-label="Lessons">${steps.join('')}</nav>`;
}

export function coursePage(page, file) {
  const { html, title } = render(page, file);
  const frame = () => {
    const address = page.link(runRouteOf(file.replace('README.md', 'main.ts')));
    return `<iframe class="program" src="${address}" title="The running program and the inspector"></iframe>`;
  };
  const main = `${lessonSteps(page)}<article class="lesson">${html.replace(RUN_MARK, frame)}</article>`;
  return sitePage(page, { title, client: 'document', main });
}

/** A lesson's program has a document to itself, as it has in the reader's own folder. */
export function programPage(page, file) {
  const lesson = entryOf(posix.join(posix.dirname(file), 'README.md'));
  const title = `${lesson.title}: ${posix.basename(file)}`;
  const body = `<body>
<header><h1>${escape(title)}</h1><a href="${page.link(lesson.route)}">Back to the lesson</a></header>
<main aria-label="The running program"><div id="stage"><button type="button" id="restart">Restart</button></div><signal-inspector></signal-inspector></main>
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
