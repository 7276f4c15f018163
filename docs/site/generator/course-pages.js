// The pages with a playground on them, and the two that list them.
import { render } from './document-pages.js';
import { escape, htmlDocument, script, sitePage } from './html.js';
import { playground } from './playground-html.js';
import { blank, examples, exercisesIn, lessons, playgroundRouteOf } from './programs.js';

const RUN_MARK = '<!-- The site runs main.ts here. -->';

/** A page's title and opening, and the rest. With no mark, the opening is one paragraph. */
function split(html) {
  const at = html.includes(RUN_MARK) ? html.indexOf(RUN_MARK) : html.search(/(?<=<\/p>)|$/);
  return [html.slice(0, at), html.slice(at).replace(RUN_MARK, '')];
}

function lessonSteps(page) {
  const steps = lessons().map(({ folder, id, title }, i) => {
    const route = `${id}/index.html`;
    const current = route === page.route ? ' aria-current="page"' : '';
    const progress = `data-lesson="${id}" data-exercises="[${exercisesIn(folder)}]"`;
    return `<a href="${page.link(route)}" title="${escape(title)}" aria-label="${escape(title)}" ${progress}${current}>${i + 1}</a>`;
  });
  return `<nav class="steps" aria-label="Lessons">${steps.join('')}</nav>`;
}

function coursePage(page) {
  const { html, title } = render(page, 'docs/lessons/README.md');
  const [opening, rest] = split(html);
  const main = `${lessonSteps(page)}<article class="course">${opening}<div class="progress card"></div>${rest}</article>
${script(page, 'docs/site/playground/course.ts')}`;
  return sitePage(page, { title, client: 'document', main });
}

/** Puts each exercise's Check button above its solution. */
const withChecks = (html, folder) =>
  html.replace(/<details>\s*<summary>Solution (\d+)/g, (solution, number) =>
    exercisesIn(folder).includes(Number(number))
      ? `<div class="check" data-exercise="${number}"><button type="button" class="primary" aria-label="Check exercise ${number}">Check</button><span role="status"></span></div>${solution}`
      : solution,
  );

function lessonPage(page, lesson) {
  const { html, title } = render(page, `${lesson.folder}/README.md`);
  const [opening, rest] = split(withChecks(html, lesson.folder));
  const main = `<article class="lesson">
<div class="lesson-text">${lessonSteps(page)}${opening}</div>
${playground(page, lesson, 'inline')}
<div class="lesson-text">${rest}</div>
</article>`;
  return sitePage(page, { title, client: 'document', main });
}

/** A menu of programs. `groups` has a list of them for each heading. */
function programMenu(page, label, groups, routeOf) {
  const link = (program) => {
    const current = routeOf(program) === page.route ? ' aria-current="page"' : '';
    return `<a href="${page.link(routeOf(program))}"${current}>${escape(program.title)}</a>`;
  };
  const columns = Object.entries(groups)
    .filter(([, programs]) => programs.length > 0)
    .map(([name, programs]) => `<div><strong>${name}</strong>${programs.map(link).join('')}</div>`);
  return `<details class="program-menu"><summary>${label}</summary><nav class="card" aria-label="${label}">${columns.join('')}</nav></details>`;
}

const ownRoute = ({ id }) => `${id}/index.html`;

function examplePage(page, example) {
  const { html, title } = render(page, `${example.folder}/README.md`);
  const [opening, rest] = split(html);
  const menu = programMenu(page, 'More examples', { Examples: examples() }, ownRoute);
  const main = `<div class="bench"><div class="program-head">${opening}${menu}</div>${playground(page, example, 'inline')}</div>
<article class="course">${rest}<p><a href="${page.link(`${example.id}/main.html`)}">Run it on a page of its own</a></p></article>`;
  return sitePage(page, { title, client: 'document', main });
}

function examplesPage(page) {
  const { html } = render(page, 'docs/examples/README.md');
  const cards = examples().map((example) => {
    const [, summary = ''] =
      /<p>([^]*?)<\/p>/.exec(render(page, `${example.folder}/README.md`).html) ?? [];
    return `<a class="card" href="${page.link(ownRoute(example))}"><h2>${escape(example.title)}</h2><p>${summary.replace(/<\/?a\b[^>]*>/g, '')}</p></a>`;
  });
  const [opening, rest] = split(html);
  const main = `<article>${opening}<div class="cards examples">${cards.join('')}</div>${rest}</article>`;
  return sitePage(page, { title: 'Examples', client: 'document', main });
}

function playgroundPage(page, program) {
  const groups = {
    Lessons: lessons(),
    Examples: [{ ...blank(), title: 'A small start' }, ...examples()],
  };
  const origin =
    program.id === blank().id
      ? 'Write a Slotkit program and run it. Your work stays in this browser.'
      : `From <a href="${page.link(ownRoute(program))}">${escape(program.title)}</a>, which shows the same work.`;
  const main = `<div class="bench">
<div class="program-head"><h1>Playground</h1><p>${origin}</p>${programMenu(page, 'Start from', groups, playgroundRouteOf)}</div>
${playground(page, program, 'page')}
</div>
<p class="keys">The editor is CodeMirror, and the compiler is TypeScript: see <a href="${page.link('playground/licenses.txt')}">the licences</a>.</p>`;
  return sitePage(page, { title: program.title, client: 'document', main });
}

/** The playground alone, for an iframe in someone else's page. */
function embeddedPage(page, program) {
  const heading = `<h1><a href="${page.link(ownRoute(program))}" target="_blank">${escape(program.title)}</a></h1>`;
  const body = `<body class="embedded"><main>${playground(page, program, 'embed', heading)}</main></body>`;
  return htmlDocument(page, { title: program.title, styles: 'site', body });
}

/** The function that makes each of these pages, by its route. */
export function courseRoutes() {
  const each = (programs, routeOf, make) =>
    programs.map((program) => [routeOf(program), (page) => make(page, program)]);
  const [allLessons, allExamples] = [lessons(), examples()];
  const all = [blank(), ...allLessons, ...allExamples];
  return new Map([
    ['course/index.html', coursePage],
    ['examples/index.html', examplesPage],
    ...each(allLessons, ownRoute, lessonPage),
    ...each(allExamples, ownRoute, examplePage),
    ...each(all, playgroundRouteOf, playgroundPage),
    ...each(all, ({ id }) => `${id}/embed.html`, embeddedPage),
  ]);
}
