// Builds the package's ES modules.
import { build, mergeConfig } from 'vite';
import { assetsBesideModules } from './arkanoid-assets.js';
import { common } from './config.js';
import { entries, fromRoot } from './sources.js';

/** `slotkit/arkanoid/engine` becomes `arkanoid-engine.js`, and `slotkit` becomes `index.js`. */
const inputs = Object.fromEntries(
  Object.entries(entries).map(([entry, file]) => [
    entry.split('/').slice(1).join('-') || 'index',
    fromRoot(file),
  ]),
);

/**
 * Installers and bundlers treat a folder called node_modules as theirs, so none may be in dist/.
 * @param {{ name: string }} chunk
 */
function moduleFileName({ name }) {
  if (name in inputs) return `${name}.js`;
  return `modules/${name.replace(/^.*node_modules\//, 'vendor/').replace(/[?&]/g, '-')}.js`;
}

/**
 * All entries in one build, so that they share one copy of the toolkit. Each source file stays a
 * file, so that a page's bundler can drop those it does not use and load others late.
 */
export async function buildModules() {
  /** @type {import('vite').InlineConfig} */
  const config = {
    plugins: [assetsBesideModules],
    build: {
      minify: false,
      lib: { entry: inputs, formats: ['es'] },
      rolldownOptions: {
        external: ['rxjs'],
        // Inlining leaves empty imports behind, which esbuild warns about.
        optimization: { inlineConst: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: fromRoot(),
          entryFileNames: moduleFileName,
        },
      },
    },
  };
  await build(mergeConfig(common, config));
}
