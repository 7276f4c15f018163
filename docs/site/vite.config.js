import { defineConfig } from 'vite';
import { sealSolver } from '../../tests/support/seal-solver.js';
import { aliases, fromRoot } from '../../tests/support/sources.js';
import { sitePlugins } from './generator/plugins.js';

export default defineConfig({
  root: fromRoot(),
  // Every address in the site is relative, so one build serves under any path.
  base: './',
  appType: 'custom',
  publicDir: false,
  cacheDir: 'node_modules/.cache/site',
  clearScreen: false,
  resolve: { alias: aliases },
  plugins: [sitePlugins(), sealSolver],
  // All are ES modules already, except RxJS, whose hundreds of files are better served as one.
  optimizeDeps: { noDiscovery: true, include: ['rxjs'] },
  server: { watch: { ignored: ['**/dist/**', '**/site-dist/**'] } },
  build: {
    outDir: 'site-dist',
    target: 'es2022',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
    // The inspector shows a function that serves as a slot by its name.
    rolldownOptions: { output: { keepNames: true }, checks: { bundlerTimings: false } },
  },
});
