// Works in the folder that the packed package is installed in, as its user would.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { fromRoot } from '../../.build/sources.js';

export const installed = (path = '') => join(inject('consumer'), 'node_modules/slotkit', path);
export const readInstalled = (path) => readFileSync(installed(path), 'utf8');
export const packageJson = () => JSON.parse(readInstalled('package.json'));

/** The name that a user imports each entry by. */
export const entryNames = () =>
  Object.entries(packageJson().exports)
    .filter(([, target]) => target.types)
    .map(([path]) => path.replace('.', 'slotkit'));

/** Makes a project folder with these files. It sees the package, and the `borrowed` ones. */
export function project(name, files, borrowed = []) {
  const folder = join(inject('consumer'), name);
  const place = (path) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    return join(folder, path);
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(place(path), text);
  for (const other of borrowed) {
    symlinkSync(fromRoot(`node_modules/${other}`), place(`node_modules/${other}`), 'junction');
  }
  // The package must sit beside a framework, to find its types. Other tests need those absent.
  if (borrowed.length > 0) cpSync(installed(), place('node_modules/slotkit'), { recursive: true });
  return folder;
}

/** Runs a tool of this checkout. Returns its output if it fails, and else nothing. */
export function complaintsOf(tool, args, cwd) {
  const command = [fromRoot(`node_modules/${tool}`), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd,
    encoding: 'utf8',
  });
  return status === 0 ? '' : `${stdout}${stderr}` || 'It failed silently.';
}

export const tsconfig = (options = {}, more = {}) =>
  JSON.stringify({
    compilerOptions: {
      target: 'ES2022',
      module: 'NodeNext',
      types: [],
      strict: true,
      skipLibCheck: false,
      skipDefaultLibCheck: true,
      noEmit: true,
      ...options,
    },
    ...more,
  });
