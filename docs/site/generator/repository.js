// The files that the site is made from, and the route at which each appears.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { fromRoot } from '../../../tests/support/sources.js';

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

export const lessonFolders = () => list('docs/lessons').filter((path) => /\/\d\d-/.test(path));

/** Whether a file is a lesson's program or one of its solutions. */
export const isProgram = (file) => /^docs\/lessons\/.+\/(main|solution-\d+)\.ts$/.test(file);

/** The page on which a lesson's program runs. */
export const runRouteOf = (file) => file.replace('docs/lessons', 'course').replace(/ts$/, 'html');

export function routeOf(path) {
  if (path === 'README.md' || path === 'docs') return 'manual/index.html';
  if (/^docs\/[^/]+\.md$/.test(path)) return `manual/${posix.basename(path, '.md')}.html`;
  const lesson = /^docs\/lessons(\/\d\d-[^/]+)?(\/README\.md)?$/.exec(path);
  if (lesson) return `course${lesson[1] ?? ''}/index.html`;
  // Many static hosts hide names that begin with a dot.
  const visible = path.replace(/(^|\/)\./g, '$1dot-');
  return isBinary(path) ? `files/${visible}` : `source/${visible}.html`;
}
