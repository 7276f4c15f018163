// What the search looks through. client/search/ indexes it in the browser.
import { posix } from 'node:path';
import { apiFiles } from './api-pages.js';
import { manualFiles } from './document-pages.js';
import { anchorOfQtRow, outlineOf } from './markdown.js';
import { examples, filesIn, lessons } from './programs.js';
import { read, routeOf } from './repository.js';

const QT_NAMES = 'docs/qt-differences.md';

const wordsIn = (code) => [...new Set(code.match(/[A-Za-z]\w{2,}/g))].join(' ');

/** One entry for the opening of a document, and one for each of its sections. */
function documentEntries(kind, file, program = '') {
  const [opening, ...sections] = outlineOf(read(file), 3);
  const route = routeOf(file);
  const entry = ({ title, text, code }) => ({ kind, title, text, code: wordsIn(code) });
  return [
    { ...entry({ ...opening, code: opening.code + program }), route },
    ...sections.map((section) => ({
      ...entry(section),
      page: opening.title,
      route: `${route}#${section.id}`,
    })),
  ];
}

const programEntries = (kind, { folder }) =>
  documentEntries(kind, `${folder}/README.md`, Object.values(filesIn(folder).files).join('\n'));

/** One entry for an export, and one for each member that has no entry under a base class. */
function apiEntries({ route, markdown }, exported) {
  const [opening, ...sections] = outlineOf(markdown, 6);
  const name = posix.basename(route, '.html');
  if (name === 'index') return [];
  const isInherited = (i) => {
    const next = sections.findIndex(({ level }, j) => j > i && level <= 3);
    const parts = sections.slice(i + 1, next < 0 ? undefined : next);
    return parts.some(
      ({ title, text }) => title === 'Inherited from' && exported.has(text.split('.')[0]),
    );
  };
  const members = sections.flatMap(({ level, title, id, text }, i) => {
    const isMember = level === 3 && /^[a-z]/.test(title) && /\/(classes|interfaces)\//.test(route);
    if (!isMember || isInherited(i)) return [];
    // An accessor's or an overload's comment stands under a heading of its own.
    const comment =
      text || (sections[i + 1]?.title.endsWith('Signature') ? sections[i + 1].text : '');
    return [{ kind: 'API', title, page: name, text: comment, route: `${route}#${id}` }];
  });
  const page = posix.dirname(posix.dirname(route)).replace('api/', '');
  return [{ kind: 'API', title: name, page, text: opening.text, route }, ...members];
}

/** One entry for each Qt class in the tables of names, which leads to ours if we have one. */
function qtEntries(api) {
  const plain = (cell) => cell.replace(/\]\([^)]*\)|[`[]/g, '');
  const routeOfClass = (name) => api.find(({ route }) => route.endsWith(`/${name}.html`))?.route;
  return outlineOf(read(QT_NAMES), 3).flatMap(({ id, rows: [head, ...rows] }) =>
    (head?.[0] === 'Qt' ? rows : []).flatMap(([theirs, ours]) => {
      const names = [...theirs.matchAll(/`(Q\w+)`/g)].map(([, name]) => name);
      const isLacking = head[1] !== 'Slotkit';
      // A row may pair two lists, name by name.
      const answers = ours.split(/, (?![^{]*})/);
      const isPaired = !isLacking && answers.length === theirs.split(', ').length;
      return names.map((title, i) => {
        const answer = plain(isPaired ? answers[i] : ours);
        const own =
          !isLacking && (routeOfClass(title.slice(1)) ?? routeOfClass(answer.split(',')[0]));
        return {
          kind: 'Qt name',
          title,
          code: title.slice(1),
          text: `${isLacking ? 'Slotkit lacks it. Use instead' : 'In Slotkit'}: ${answer}`,
          route: own || `${routeOf(QT_NAMES)}#${anchorOfQtRow(id, theirs)}`,
        };
      });
    }),
  );
}

/** The JSON of a list of `Entry`, which client/search/finder.ts describes. */
export async function searchEntries() {
  const api = await apiFiles();
  const exported = new Set(api.map(({ route }) => posix.basename(route, '.html')));
  return JSON.stringify([
    ...qtEntries(api),
    ...manualFiles().flatMap((file) => documentEntries('Manual', file)),
    ...documentEntries('Course', 'docs/lessons/README.md'),
    ...lessons().flatMap((lesson) => programEntries('Course', lesson)),
    ...examples().flatMap((example) => programEntries('Example', example)),
    ...api.flatMap((file) => apiEntries(file, exported)),
  ]);
}
