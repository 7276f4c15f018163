// The level files that tests and benchmarks play. Only the shipped ones are in the repository.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../../../.build/sources.js';

const read = (folder, name) => ({ name, bytes: readFileSync(join(folder, name)) });

/** Empty, with a message, where the folder is absent. */
function readFolder(folder, what) {
  if (existsSync(folder))
    return readdirSync(folder)
      .sort()
      .map((name) => read(folder, name));
  console.warn(`Skipping ${what}: ${folder} is absent.`);
  return [];
}

export const SHIPPED_FOLDER = fromRoot('widgets/arkanoid/assets/levels');

export const shippedFiles = () =>
  JSON.parse(read(SHIPPED_FOLDER, 'levels.json').bytes).map((name) => read(SHIPPED_FOLDER, name));

export const sampleFiles = () =>
  readFolder(fromRoot('../shared/arkanoid/levels'), 'the eight sample levels');

export const lbreakoutFiles = () =>
  readFolder('/usr/share/games/lbreakouthd/levels', "the sets of Debian's lbreakouthd-data");
