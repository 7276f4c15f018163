// Which of a program's files run: those that imports lead to from its entry.
import { PROGRAM, type Job, type Module } from './frame/protocol.js';
import { isEntry, isScript, MAIN, type Files } from './program.js';

/** A copy that the playground has put aside, which is not meant to run. */
const SET_ASIDE = /^(old-main|other-tab)\b/;

const importedBy = ({ imports }: Module): string[] =>
  imports
    .filter(({ specifier }) => specifier.startsWith(PROGRAM))
    .map(({ specifier }) => specifier.slice(PROGRAM.length));

export function runningFiles({ modules, entry }: Job): Set<string> {
  const reached = new Set([entry]);
  for (const file of reached) {
    for (const name of importedBy(modules[file])) if (name in modules) reached.add(name);
  }
  return reached;
}

/** The scripts with code that never runs. A file that holds only types has none. */
export function idleFiles(job: Job): string[] {
  const running = runningFiles(job);
  const hasCode = (name: string): boolean =>
    !/^\s*(export \{\};)?\s*$/.test(job.modules[name].code);
  return Object.keys(job.modules).filter(
    (name) => isScript(name) && !running.has(name) && hasCode(name),
  );
}

/** Tells the learner of the files of their own that never run, if there are any. */
export function adviceOnIdleFiles(job: Job, given: Files): string {
  const own = idleFiles({ ...job, entry: job.entry.startsWith('step') ? MAIN : job.entry }).filter(
    (name) => !(name in given) && !SET_ASIDE.test(name),
  );
  if (own.length === 0) return '';
  const [first] = own;
  const fact =
    own.length === 1
      ? `${first} never runs, because nothing imports it.`
      : `${own.join(', ')} never run, because the program does not import them.`;
  if (isEntry(first)) return `${fact} To start from ${first}, choose it beside Run.`;
  // Imported by main.ts, it would run before the lines of main.ts that it builds on.
  const buildsOnMain = importedBy(job.modules[first]).includes(MAIN);
  const line = `import './${first.replace(/ts$/, 'js')}';`;
  const way = buildsOnMain ? '' : `Add \`${line}\` to ${MAIN}, or `;
  return `${fact} ${way}${way ? 'move' : 'Move'} the code of ${first} to the end of ${MAIN}.`;
}
