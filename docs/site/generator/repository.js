// The files that the site is made from, and the route at which each appears.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from '../../../.build/sources.js';

const UNPUBLISHED = /(^|\/)(node_modules|dist|site-dist|build|\.git|\.env.*|\.npmrc|.*\.tgz)$/;
const BINARY = /\.(avif|gif|jpe?g|png|svg|webp|webm|mp3|mp4|ogg|wav|woff2|mbf)$/;

export const read = (file) => readFileSync(fromRoot(file), 'utf8');

export const isFolder = (path) =>
  statSync(fromRoot(path), { throwIfNoEntry: false })?.isDirectory() ?? false;

export const isBinary = (file) => BINARY.test(file);

/** The files and folders in a folder, as paths from the root. */
export function list(folder) {
  return readdirSync(fromRoot(folder))
    .map((name) => posix.join(folder, name))
    .filter((path) => !UNPUBLISHED.test(path))
    .sort();
}

export function listDeep(folder = '.') {
  return list(folder).flatMap((path) => (isFolder(path) ? [path, ...listDeep(path)] : [path]));
}

/** The folders with a main.ts, in the order in which the README beside them links to them. */
function programFolders(parent) {
  const contents = read(`${parent}/README.md`);
  const place = (folder) =>
    `${contents}](${posix.basename(folder)}/`.indexOf(`](${posix.basename(folder)}/`);
  return list(parent)
    .filter((folder) => existsSync(fromRoot(`${folder}/main.ts`)))
    .sort((a, b) => place(a) - place(b));
}

export const lessonFolders = () => programFolders('docs/lessons');
export const exampleFolders = () => programFolders('docs/examples');

/** Whether a file is the program of a lesson or an example, a step towards it, or a solution. */
export const isProgram = (file) =>
  /^docs\/(lessons|examples)\/[^/]+\/(main|(step|solution)-\d+)\.ts$/.test(file);

const inSite = (path) =>
  path.replace('docs/lessons', 'course').replace('docs/examples', 'examples');

/** The page on which a program runs alone. */
export const runRouteOf = (file) => inSite(file).replace(/ts$/, 'html');

export function routeOf(path) {
  if (path === 'README.md' || path === 'docs') return 'manual/index.html';
  if (path === 'CHANGELOG.md') return 'manual/changelog.html';
  if (/^docs\/[^/]+\.md$/.test(path)) return `manual/${posix.basename(path, '.md')}.html`;
  const folder = /^(docs\/(lessons|examples)(\/[\w-]+)?)(\/README\.md)?$/.exec(path);
  if (folder && isFolder(folder[1])) return `${inSite(folder[1])}/index.html`;
  // Many static hosts hide names that begin with a dot.
  const visible = path.replace(/(^|\/)\./g, '$1dot-');
  return isBinary(path) ? `files/${visible}` : `source/${visible}.html`;
}
