// The frame that all pages share.
const SECTIONS = [
  ['Course', 'course/index.html'],
  ['Examples', 'examples/index.html'],
  ['Playground', 'playground/index.html'],
  ['Manual', 'manual/index.html'],
  ['API', 'api/index.html'],
  ['Tiptoe', 'index.html'],
  ['Comet Quarry', 'comet-quarry/index.html'],
  ['Embed', 'embed/index.html'],
  ['Download', 'download/index.html'],
];

export const escape = (text) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export const script = (page, file) => `<script type="module" src="${page.bundled(file)}"></script>`;

/** A whole HTML document around `body`. */
export function htmlDocument(page, { title, styles, body }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="description" content="Slotkit is a tiny web-component toolkit shaped like Qt Widgets, with two games and a course.">
<title>${escape(title)} · Slotkit</title>
<link rel="icon" href="${page.link('icon.svg')}">
<link rel="stylesheet" href="${page.bundled(`docs/site/styles/${styles}.css`)}">
</head>
${body}
</html>
`;
}

/** client/search/ makes it work. */
const searchDialog = (page) =>
  `<dialog id="search" aria-label="Search" data-entries="${page.link('search.json')}">
<div class="search-bar"><input id="search-field" role="combobox" aria-label="Search the site" aria-controls="search-hits" aria-expanded="false" aria-autocomplete="list" placeholder="A word, a class or a Qt name" maxlength="100" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" autofocus><button type="button" class="quiet">Close</button></div>
<p id="search-status" role="status"></p>
<div id="search-hits" role="listbox" aria-label="Results" tabindex="-1" hidden></div>
</dialog>`;

/** A page with the site's header and footer. `client` names its script in client/. */
export function sitePage(page, { title, client, main, aside = '' }) {
  const section = (route) => route.split('/')[0];
  const links = SECTIONS.map(([name, route]) => {
    const current = section(route) === section(page.route) ? ' aria-current="true"' : '';
    return `<a href="${page.link(route)}"${current}>${name}</a>`;
  });
  const body = `<body class="${client}-page">
<a class="skip" href="#content">Skip to the content</a>
<header class="site-header">
<a class="brand" href="${page.link('index.html')}"><img src="${page.link('icon.svg')}" alt="" width="28" height="28">Slotkit</a>
<nav aria-label="Site" id="site-menu" popover>${links.join('')}</nav>
<button type="button" class="quiet" id="search-open" aria-keyshortcuts="/ Control+K"><svg viewBox="0 0 16 16" aria-hidden="true"><circle cx="7" cy="7" r="4.5"/><path d="m10.5 10.5 3.5 3.5"/></svg>Search<kbd aria-hidden="true">/</kbd></button>
<button type="button" class="quiet" popovertarget="site-menu">Menu</button>
</header>
${searchDialog(page)}
<div class="columns">${aside}<main id="content">${main}</main></div>
<footer class="site-footer">
<p>Slotkit is free software under the <a href="${page.link('source/LICENSE.html')}">MIT licence</a>.
The project is not affiliated with Qt or Taito.</p>
</footer>
${script(page, 'docs/site/client/frame.ts')}
${script(page, `docs/site/client/${client}.ts`)}
</body>`;
  return htmlDocument(page, { title, styles: 'site', body });
}

/**
 * The pages of a section, with the headings of the current one. It folds away on a phone.
 * @param {Record<string, { title: string, route: string }[]>} groups The pages under each caption.
 * @param {{ title: string, id: string }[]} headings
 */
export function sidebar(page, name, groups, headings) {
  const inner = headings.map(({ title, id }) => `<li><a href="#${id}">${escape(title)}</a></li>`);
  const item = ({ title, route }) => {
    const isCurrent = route === page.route;
    const current = isCurrent ? ' aria-current="page"' : '';
    const sublist = isCurrent && inner.length > 0 ? `<ul>${inner.join('')}</ul>` : '';
    return `<li><a href="${page.link(route)}"${current}>${escape(title)}</a>${sublist}</li>`;
  };
  const lists = Object.entries(groups).map(
    ([caption, entries]) =>
      `${caption && `<strong>${caption}</strong>`}<ul>${entries.map(item).join('')}</ul>`,
  );
  return `<nav class="sidebar" aria-label="${name}">
<details><summary>${name}: contents</summary>${lists.join('')}</details>
</nav>`;
}
