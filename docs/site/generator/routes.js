// What stands at each address of the site.
import { apiRoutes } from './api-pages.js';
import { builtFile, copyOf, mermaidScript } from './copied-files.js';
import { coursePage, manualPage, programPage, sourcePage } from './document-pages.js';
import { bricksPage, embedPage, homePage } from './game-pages.js';
import { isBinary, isProgram, listDeep, routeOf, runRouteOf } from './repository.js';

const FIXED_ROUTES = new Map([
  ['index.html', homePage],
  ['embed/index.html', embedPage],
  ['comet-quarry/index.html', bricksPage],
  ['icon.svg', copyOf('docs/site/icon.svg')],
  ['mermaid.js', mermaidScript],
  ['dist/mine-sweeper.min.js', builtFile],
  ['dist/THIRD-PARTY-NOTICES.txt', builtFile],
  ['dist/fonts/LICENSE.txt', builtFile],
  ['dist/sounds/LICENSE.txt', builtFile],
]);

/** The scripts and style sheets that pages load, which Vite has to bundle. */
export const bundledFiles = () => [
  ...['home', 'embed', 'bricks', 'document', 'program'].map(
    (name) => `docs/site/client/${name}.ts`,
  ),
  'docs/site/styles/site.css',
  'docs/site/styles/program.css',
  ...listDeep('docs/lessons').filter(isProgram),
];

/** The function that makes a route's content from a `Page`, if there is such a route. */
export async function findRoute(route) {
  if (route.startsWith('api/')) return (await apiRoutes()).get(route);
  if (!/^(manual|course|source|files)\//.test(route)) return FIXED_ROUTES.get(route);
  for (const path of listDeep()) {
    if (isProgram(path) && runRouteOf(path) === route) return (page) => programPage(page, path);
    if (routeOf(path) !== route) continue;
    if (isBinary(path)) return copyOf(path);
    if (route.startsWith('source/')) return (page) => sourcePage(page, path);
    if (!path.endsWith('.md')) continue;
    return (page) => (route.startsWith('course/') ? coursePage : manualPage)(page, path);
  }
  return undefined;
}
