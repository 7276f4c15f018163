// Writes the licences of the packages whose code the build copies into dist/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './sources.js';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/**
 * The first line of a classic script, which people copy without the files beside it. The byte order
 * mark makes a page in any encoding read the script as UTF-8.
 */
export const BANNER = `\uFEFF/*! Slotkit, MIT licence. For the libraries in it see ${NOTICES}. */`;

const folders = new Set();

/** A Vite plugin that notes each package that ends up in the output. */
export const collectLicences = {
  name: 'collect-licences',
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/'));
      if (folder) folders.add(folder[0]);
    }
  },
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
}

export function writeNotices() {
  const notices = [...folders].sort().map(noticeOf);
  const heading = 'Files in this folder contain code from these packages.\n';
  writeFileSync(fromRoot(`dist/${NOTICES}`), [heading, ...notices].join(`\n${'-'.repeat(80)}\n\n`));
}
