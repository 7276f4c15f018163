import { build, mergeConfig } from 'vite';
import { fromRoot, targets } from './sources.js';

/**
 * Bundles a source file as ES modules, and gives the chunks with the entry's first.
 * @param {string} entry
 * @param {import('vite').InlineConfig} config
 */
export async function bundleInMemory(entry, config = {}) {
  /** @type {import('vite').InlineConfig} */
  const defaults = {
    configFile: false,
    logLevel: 'warn',
    root: fromRoot(),
    build: { write: false, minify: false, ...targets, lib: { entry, formats: ['es'] } },
  };
  const results = [await build(mergeConfig(defaults, config))].flat();
  return results
    .flatMap((result) => ('output' in result ? result.output : []))
    .filter((file) => file.type === 'chunk');
}
