// Credits the packages whose code the build copies into dist/.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './sources.js';

/** @type {Set<string>} */
const bundled = new Set();

/**
 * The folders of the packages that these modules come from.
 * @param {string[]} moduleIds
 */
function packagesOf(moduleIds) {
  const folders = moduleIds.flatMap(
    (id) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id.replaceAll('\\', '/')) ?? [],
  );
  return [...new Set(folders)].sort();
}

/** @param {string} folder */
function licenceOf(folder) {
  /** @type {{ name: string, version: string, license: string }} */
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : '';
  const copyright = /Copyright (\(c\)|©|\d).*/.exec(text)?.[0];
  if (!copyright) throw new Error(`${name} is bundled, but has no licence that names its owner.`);
  return { title: `${name} ${version}`, license, copyright, text };
}

/**
 * The top of a classic script, which people copy without the files beside it. The byte order mark
 * makes a page in any encoding read the script as UTF-8.
 * @param {{ moduleIds: string[] }} chunk
 */
export function bannerOf({ moduleIds }) {
  const lines = [fromRoot(), ...packagesOf(moduleIds)]
    .map(licenceOf)
    .map(({ title, copyright, license }) => {
      return ` * ${title}. ${copyright}. Licence: https://spdx.org/licenses/${license}\n`;
    });
  return `\uFEFF/*!\n${lines.join('')} */`;
}

/**
 * Notes each package that ends up in the output, for `writeNotices()`.
 * @type {import('vite').Plugin}
 */
export const collectLicences = {
  name: 'collect-licences',
  renderChunk(_code, { moduleIds }) {
    for (const folder of packagesOf(moduleIds)) bundled.add(folder);
  },
};

export function writeNotices() {
  const notices = [...bundled]
    .sort()
    .map(licenceOf)
    .map(({ title, license, text }) => `${title} (${license})\n\n${text}\n`);
  const heading = 'Files in this folder contain code from these packages.\n';
  const text = [heading, ...notices].join(`\n${'-'.repeat(80)}\n\n`);
  writeFileSync(fromRoot('dist/THIRD-PARTY-NOTICES.txt'), text);
}
