import { defineConfig } from 'vite';
import { sealSolver } from '../../.build/seal-solver.js';
import { aliases, fromRoot, servedCss, targets } from '../../.build/sources.js';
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
  css: servedCss,
  plugins: [sitePlugins(), sealSolver],
  // All are ES modules already, except TypeScript. RxJS's hundreds of files are served as one.
  optimizeDeps: { noDiscovery: true, include: ['rxjs', 'typescript'] },
  server: { watch: { ignored: ['**/dist/**', '**/site-dist/**'] } },
  build: {
    outDir: 'site-dist',
    ...targets,
    assetsInlineLimit: 0,
    // The compiler's worker is that large, and loads on first use.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
    // The inspector shows a function that serves as a slot by its name.
    rolldownOptions: { output: { keepNames: true }, checks: { bundlerTimings: false } },
  },
});
