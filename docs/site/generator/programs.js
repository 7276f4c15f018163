// The programs that have a playground: the lessons, the examples, and the Playground's own start.
import { posix } from 'node:path';
import { titleOf } from './markdown.js';
import { exampleFolders, lessonFolders, list, read, routeOf } from './repository.js';

const BLANK = 'docs/site/playground/blank';

/** What each file in a program's folder is for. The first pattern that matches its name decides. */
const ROLES = [
  ['solutions', /^solution-\d+\.ts$/],
  ['checks', /^check-\d+\.ts$/],
  ['references', /\.(cpp|h)$/],
  ['files', /\.(ts|ui)$/],
];

/** The texts in a program's folder, by role and name, with `main` first. */
export function filesIn(folder) {
  const found = Object.fromEntries(ROLES.map(([role]) => [role, {}]));
  const isMain = (path) => Number(/\/main\.\w+$/.test(path));
  for (const path of list(folder).sort((a, b) => isMain(b) - isMain(a))) {
    const name = posix.basename(path);
    const [role] = ROLES.find(([, pattern]) => pattern.test(name)) ?? [];
    if (role) found[role][name] = read(path);
  }
  return found;
}

/** The numbers of the exercises that have a check. */
export const exercisesIn = (folder) =>
  list(folder).flatMap((path) => /\/check-(\d+)\.ts$/.exec(path)?.slice(1).map(Number) ?? []);

/** `id` is also the folder of the program's pages in the site. */
function programIn(folder) {
  const readme = `${folder}/README.md`;
  return { folder, id: posix.dirname(routeOf(readme)), title: titleOf(read(readme)) };
}

export const lessons = () => lessonFolders().map(programIn);
export const examples = () => exampleFolders().map(programIn);
export const blank = () => ({ folder: BLANK, id: 'playground', title: 'Playground' });

/** The Playground page that starts from a program. */
export const playgroundRouteOf = ({ id }) =>
  id === 'playground' ? 'playground/index.html' : `playground/${id}/index.html`;
