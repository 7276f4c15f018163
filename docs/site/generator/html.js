// The frame that all pages share.
const SECTIONS = [
  ['Tiptoe', 'index.html'],
  ['Embed', 'embed/index.html'],
  ['Comet Quarry', 'comet-quarry/index.html'],
  ['Course', 'course/index.html'],
  ['Manual', 'manual/index.html'],
  ['API', 'api/index.html'],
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
<nav aria-label="Site">${links.join('')}</nav>
</header>
<div class="columns">${aside}<main id="content">${main}</main></div>
<footer class="site-footer">
<p>Slotkit is free software under the <a href="${page.link('source/LICENSE.html')}">MIT licence</a>.
The project is not affiliated with Qt or Taito.</p>
</footer>
${script(page, `docs/site/client/${client}.ts`)}
</body>`;
  return htmlDocument(page, { title, styles: 'site', body });
}

/**
 * The pages of a section, with the headings of the current one. It folds away on a phone.
 * @param {{ title: string, route: string }[]} entries
 * @param {{ title: string, id: string }[]} headings
 */
export function sidebar(page, name, entries, headings) {
  const inner = headings.map(({ title, id }) => `<li><a href="#${id}">${escape(title)}</a></li>`);
  const items = entries.map(({ title, route }) => {
    const isCurrent = route === page.route;
    const current = isCurrent ? ' aria-current="page"' : '';
    const sublist = isCurrent && inner.length > 0 ? `<ul>${inner.join('')}</ul>` : '';
    return `<li><a href="${page.link(route)}"${current}>${escape(title)}</a>${sublist}</li>`;
  });
  return `<nav class="sidebar" aria-label="${name}">
<details><summary>${name}: contents</summary><ul>${items.join('')}</ul></details>
</nav>`;
}
