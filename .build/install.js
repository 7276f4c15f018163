// Installs the packages when they are missing or older than the lock file.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import './check-node.js';
import { fromRoot } from './sources.js';

/** @param {string} path */
const modified = (path) => statSync(fromRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified('node_modules/.package-lock.json') < modified('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: fromRoot(),
    stdio: 'inherit',
  });
}
