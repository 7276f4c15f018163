// Ships the brick breaker's levels, pictures, fonts and sounds, and points the game at the copies.
import { cpSync } from 'node:fs';
import { posix } from 'node:path';
import { normalizePath } from 'vite';
import { bundleInMemory } from './bundle-in-memory.js';
import { fromRoot } from './sources.js';

const ASSET_URLS = normalizePath(fromRoot('widgets/arkanoid/asset-urls.ts'));
const NOTICES = {
  'fonts/LICENSE.txt': fromRoot('node_modules/@fontsource-variable/tektur/LICENSE'),
  'sounds/LICENSE.txt': fromRoot('node_modules/uisfx/LICENSE-AUDIO'),
};

/**
 * A plugin that gives other code for some modules.
 * @param {(id: string) => string | false} codeFor
 * @returns {import('vite').Plugin}
 */
const replacing = (codeFor) => ({
  name: 'replace-module',
  enforce: 'pre',
  load: (id) => codeFor(id) || null,
});

/**
 * The source of each asset by its path in dist/: `asset-urls.ts`, run with files for URLs.
 * @returns {Promise<Record<string, string>>}
 */
async function listAssets() {
  const filesForUrls = replacing(
    (id) => id.includes('?url') && `export default ${JSON.stringify(id.split('?')[0])};`,
  );
  const [{ code }] = await bundleInMemory(ASSET_URLS, { plugins: [filesForUrls] });
  return (await import(`data:text/javascript,${encodeURIComponent(code)}`)).ASSET_URLS;
}

export async function copyAssets() {
  for (const [path, source] of Object.entries({ ...(await listAssets()), ...NOTICES })) {
    cpSync(source, fromRoot(`dist/${path}`));
  }
}

/** For the classic script, which knows its own folder as `scriptFolder`. */
export const assetsBesideScript = replacing(
  (id) => id === ASSET_URLS && 'export const shippedUrl = (path) => scriptFolder + path;',
);

/**
 * For the ES modules. A page's bundler takes a file along only if it sees that file's own
 * `new URL('…', import.meta.url)`. `?no-inline` keeps Vite from making a `data:` URL of it.
 * @type {import('vite').Plugin}
 */
export const assetsBesideModules = {
  ...replacing(
    (id) =>
      id === ASSET_URLS &&
      'export function shippedUrl(path) { return ASSET_TABLE[path]?.href ?? path; }',
  ),
  async renderChunk(code, { moduleIds, fileName }) {
    if (!moduleIds.includes(ASSET_URLS)) return null;
    const dist = posix.relative(posix.dirname(`/${fileName}`), '/') || '.';
    const rows = Object.keys(await listAssets()).map(
      (path) => `  '${path}': new URL('${dist}/${path}?no-inline', import.meta.url),\n`,
    );
    return `const ASSET_TABLE = {\n${rows.join('')}};\n${code}`;
  },
};
