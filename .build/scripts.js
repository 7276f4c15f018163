// Builds the scripts for pages that have no bundler.
import { mkdirSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { defaultClientConditions, mergeConfig, minify } from 'vite';
import { assetsBesideScript } from './arkanoid-assets.js';
import { bundleInMemory } from './bundle-in-memory.js';
import { common } from './config.js';
import { bannerOf } from './notices.js';
import { fromRoot } from './sources.js';

/**
 * @param {string} name
 * @param {import('vite').Rolldown.OutputOptions} output
 * @param {'allow-extension' | 'strict'} preserveEntrySignatures Whether parts may import the entry.
 */
async function bundleScript(name, output, preserveEntrySignatures = 'allow-extension') {
  /** @type {import('vite').InlineConfig} */
  const config = {
    plugins: [assetsBesideScript],
    // RxJS's default build is ES5, which is larger.
    resolve: { conditions: ['es2015', ...defaultClientConditions] },
    build: { rolldownOptions: { preserveEntrySignatures, output } },
  };
  const entry = fromRoot(`widgets/${name}/script.ts`);
  const chunks = await bundleInMemory(entry, mergeConfig(common, config));
  const isClassic = preserveEntrySignatures !== 'strict';
  if (isClassic && chunks[0].imports.length > 0)
    throw new Error(`${name}'s classic script cannot import.`);
  return chunks;
}

/**
 * One script with everything in it.
 * @param {string} name A folder of widgets/.
 */
export async function buildWholeScript(name) {
  // One chunk, not Vite's `iife` format, which wraps each late-loading module in a function.
  const [whole] = await bundleScript(name, { codeSplitting: { groups: [{ name }] } });
  const { code } = await transform(whole.code, { format: 'iife' });
  await write(`${name}.min.js`, `(() => { 'use strict'; ${code} })();`, whole);
}

/**
 * A module script in dist/web/, with the parts that it imports on first use beside it. What they
 * share is not in the script itself: a page that asked for it with `?v=2` would get two copies.
 * @param {string} name A folder of widgets/.
 */
export async function buildModuleScript(name) {
  /** @type {import('vite').Rolldown.OutputOptions} */
  const output = {
    entryFileNames: `${name}.js`,
    // Every feature starts from a file called wiring.ts, so its folder gives the name.
    chunkFileNames: ({ facadeModuleId }) =>
      `${facadeModuleId?.match(/([\w-]+)\/wiring\.ts$/)?.[1] ?? '[name]'}-[hash].js`,
    codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] },
  };
  mkdirSync(fromRoot('dist/web'), { recursive: true });
  for (const chunk of await bundleScript(name, output, 'strict')) {
    await write(`web/${chunk.fileName}`, chunk.code, chunk);
  }
}

const SCRIPT = 'arkanoid.min.js';
const PARTS = 'arkanoid-parts';
/** A classic script can export nothing, so it leaves here what its parts import from it. */
const SHARED = "customElements.get('arkanoid-game').sharedWithParts";

/**
 * The brick breaker's script. It is the entry of an ordinary ES build, made classic so that it
 * defines its tag before the page's next script runs. The other chunks stay modules, which the
 * browser imports on first use.
 */
export async function buildArkanoidScript() {
  const [entry, ...parts] = await bundleScript('arkanoid', {
    entryFileNames: 'shared-[hash].js',
    chunkFileNames: '[name]-[hash].js',
  });
  mkdirSync(fromRoot(`dist/${PARTS}`));
  await write(SCRIPT, await asClassicScript(entry.code), entry);
  const shared = `export const { ${entry.exports.join()} } = ${SHARED};`;
  await write(`${PARTS}/${entry.fileName}`, shared, { moduleIds: [] });
  for (const part of parts) await write(`${PARTS}/${part.fileName}`, part.code, part);
}

/** @param {string} module */
async function asClassicScript(module) {
  // A script from another origin has no base for a relative import.
  const absolute = module.replaceAll('import("./', `import(scriptFolder + "${PARTS}/`);
  const { code } = await transform(absolute, { format: 'iife', globalName: 'shared' });
  return `(() => {
    'use strict';
    const script = document.currentScript ?? document.querySelector('script[src*="${SCRIPT}"]');
    const scriptFolder = new URL('.', script?.src || document.baseURI).href;
    ${code}
    ${SHARED} ??= shared;
  })();`;
}

/**
 * @param {string} path
 * @param {string} source
 * @param {{ moduleIds: string[] }} chunk
 */
async function write(path, source, chunk) {
  const options = { module: !path.endsWith('.min.js'), compress: { target: 'es2022' } };
  const { code, errors } = await minify(path, source, options);
  if (errors.length > 0) throw new Error(`${path}: ${errors[0].message}`);
  writeFileSync(fromRoot(`dist/${path}`), `${bannerOf(chunk)}\n${code}`);
}
