// Builds the brick breaker's share of dist/: its assets, its classic script and that script's parts.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import { build, defaultClientConditions, minify, normalizePath } from 'vite';
import { BANNER } from './notices.js';
import { fromRoot } from './sources.js';

const ASSET_URLS = normalizePath(fromRoot('widgets/arkanoid/asset-urls.ts'));
const SCRIPT = 'arkanoid.min.js';
const NOTICES = {
  'fonts/LICENSE.txt': fromRoot('node_modules/@fontsource-variable/tektur/LICENSE'),
  'sounds/LICENSE.txt': fromRoot('node_modules/uisfx/LICENSE-AUDIO'),
};

const replacing = (isReplaced, code) => ({
  name: 'replace-module',
  enforce: 'pre',
  load: (id) => (isReplaced(id) ? code(id) : null),
});

/** The source of each asset by its path in dist/: `asset-urls.ts`, run with files for URLs. */
async function listAssets() {
  const fileOf = (id) => `export default ${JSON.stringify(id.split('?')[0])};`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    root: fromRoot(),
    plugins: [replacing((id) => id.includes('?url'), fileOf)],
    build: { write: false, lib: { entry: ASSET_URLS, formats: ['es'] } },
  });
  const module = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return module.ASSET_URLS;
}

/**
 * A Vite plugin for the ES build. A page's bundler takes a file along only if it sees that file's
 * own `new URL('…', import.meta.url)`. `?no-inline` keeps Vite from making a `data:` URL of it.
 */
export const arkanoidAssets = {
  ...replacing(
    (id) => id === ASSET_URLS,
    () => 'export function shippedUrl(path) { return ASSET_TABLE[path]?.href ?? path; }',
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

/**
 * The start of the classic script. A classic script can export nothing, so it and its parts are
 * CommonJS bodies, and this hands each the exports of the others. They share one toolkit that way.
 */
function startScript(name, body) {
  const script = document.currentScript ?? document.querySelector(`script[src*="${name}"]`);
  const folder = script?.src.replace(/[?#].*/, '').replace(/[^/]*$/, '') || './';
  const modules = {};
  const run = (file, define) =>
    (modules[file] ??= define({}, (other) => modules[other], load, folder));
  async function load(file) {
    if (modules[file]) return modules[file];
    const part = await import(folder + file);
    await Promise.all(part.needs.map(load));
    return run(file, part.default);
  }
  run(name, body);
}

/** Makes a function of a chunk, which names the other chunks by their paths in dist/. */
function asFunction({ code, fileName }) {
  const inDist = (path) => posix.join(posix.dirname(fileName), path);
  const body = code
    .replace(/\brequire\("(\.[^"]+)"\)/g, (_, path) => `require("${inDist(path)}")`)
    // This is what a dynamic `import()` has become.
    .replace(/Promise\.resolve\(\)\.then\(\(\) => require(\("[^"]+"\))\)/g, 'loadPart$1');
  return `(exports, require, loadPart, scriptFolder) => {\n${body}\nreturn exports;\n}`;
}

async function writeChunk(chunk) {
  const isPart = !chunk.isEntry;
  const source = isPart
    ? `export const needs = ${JSON.stringify(chunk.imports)}; export default ${asFunction(chunk)};`
    : `(() => { 'use strict'; (${startScript})("${SCRIPT}", ${asFunction(chunk)}); })();`;
  const options = { module: isPart, compress: { target: 'es2022' } };
  const { code, errors } = await minify(chunk.fileName, source, options);
  if (errors.length > 0) throw new Error(`${chunk.fileName}: ${errors[0].message}`);
  const file = fromRoot(`dist/${chunk.fileName}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${BANNER}\n${code}`);
}

async function buildScript(common) {
  const besideScript = () => 'export const shippedUrl = (path) => scriptFolder + path;';
  const [{ output }] = await build({
    ...common,
    // RxJS's default build is ES5, which is larger.
    resolve: { ...common.resolve, conditions: ['es2015', ...defaultClientConditions] },
    plugins: [...common.plugins, replacing((id) => id === ASSET_URLS, besideScript)],
    build: {
      write: false,
      target: 'es2022',
      minify: false,
      cssMinify: true,
      lib: { entry: fromRoot('widgets/arkanoid/script.ts'), formats: ['cjs'] },
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: SCRIPT,
          chunkFileNames: 'arkanoid-parts/[name]-[hash].js',
          minifyInternalExports: true,
        },
      },
    },
  });
  for (const chunk of output) await writeChunk(chunk);
}

/** `common` holds the Vite options that all of the package's builds share. */
export async function buildArkanoid(common) {
  for (const [path, source] of Object.entries({ ...(await listAssets()), ...NOTICES })) {
    cpSync(source, fromRoot(`dist/${path}`));
  }
  await buildScript(common);
}
