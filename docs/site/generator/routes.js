// What stands at each address of the site.
import { apiRoutes } from './api-pages.js';
import { builtFile, copyOf, mermaidScript, tarball, TARBALL } from './copied-files.js';
import { courseRoutes } from './course-pages.js';
import { manualPage, programPage, sourcePage } from './document-pages.js';
import { downloadPage, GAME_ZIP, gameZip, MINES_ZIP, minesZip } from './downloads.js';
import { bricksPage, embedPage } from './game-pages.js';
import { homePage } from './home-page.js';
import { movedRoutes } from './moved-pages.js';
import { declarations, licences, runtimeScript } from './playground-files.js';
import { isBinary, isProgram, listDeep, routeOf, runRouteOf } from './repository.js';
import { searchEntries } from './search-entries.js';

const FIXED_ROUTES = new Map([
  ['index.html', homePage],
  ['embed/index.html', embedPage],
  ['comet-quarry/index.html', bricksPage],
  ['download/index.html', downloadPage],
  ['search.json', searchEntries],
  ['icon.svg', copyOf('docs/site/icon.svg')],
  ['mermaid.js', mermaidScript],
  ['playground/runtime.js', runtimeScript],
  ['playground/types.json', declarations],
  ['playground/licenses.txt', licences],
  [TARBALL, tarball],
  ['dist/mine-sweeper.min.js', builtFile],
  ['dist/ui-form.min.js', builtFile],
  [GAME_ZIP, gameZip],
  [MINES_ZIP, minesZip],
  ['dist/THIRD-PARTY-NOTICES.txt', builtFile],
  ['dist/fonts/LICENSE.txt', builtFile],
  ['dist/sounds/LICENSE.txt', builtFile],
]);

/** The scripts and style sheets that pages load, which Vite has to bundle. */
export const bundledFiles = () => [
  ...['frame', 'home', 'embed', 'bricks', 'document', 'program'].map(
    (name) => `docs/site/client/${name}.ts`,
  ),
  'docs/site/playground/playground.ts',
  'docs/site/playground/course.ts',
  'docs/site/styles/site.css',
  'docs/site/styles/program.css',
  ...listDeep('docs').filter(isProgram),
];

/** Where the build starts to follow links. Nothing links to the pages that have moved. */
export const firstRoutes = () => ['index.html', ...movedRoutes().keys()];

/** The function that makes a route's content from a `Page`, if there is such a route. */
export async function findRoute(route) {
  if (route.startsWith('api/')) return (await apiRoutes()).get(route);
  const coursePage =
    /^(course|examples|playground)\//.test(route) &&
    (courseRoutes().get(route) ?? movedRoutes().get(route));
  if (coursePage) return coursePage;
  if (!/^(manual|course|examples|source|files)\//.test(route)) return FIXED_ROUTES.get(route);
  for (const path of listDeep()) {
    if (isProgram(path) && runRouteOf(path) === route) return (page) => programPage(page, path);
    if (routeOf(path) !== route) continue;
    if (isBinary(path)) return copyOf(path);
    if (route.startsWith('source/')) return (page) => sourcePage(page, path);
    if (!path.endsWith('.md')) continue;
    return (page) => manualPage(page, path);
  }
  return undefined;
}
