// Tells whether dist/ is what the sources would build, so that all who need it share one build.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fromRoot } from './sources.js';

const STAMP = fromRoot('node_modules/.cache/slotkit-build');
const FOLDERS = ['.build', 'src', 'widgets', 'dist'];
const FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'LICENSE'];

/** @param {string} folder */
const pathsIn = (folder) =>
  existsSync(fromRoot(folder))
    ? readdirSync(fromRoot(folder), { recursive: true }).map((path) => `${folder}/${path}`)
    : [];

/** A hash of all that the build reads and all that it writes. */
function fingerprint() {
  const hash = createHash('sha256');
  for (const path of [...FILES, ...FOLDERS.flatMap(pathsIn)].sort()) {
    const file = join(fromRoot(), path);
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
      hash.update(path).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint();

export function markAsBuilt() {
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, fingerprint());
}
