import { collectLicences } from './notices.js';
import { sealSolver } from './seal-solver.js';
import { aliases, fromRoot, targets } from './sources.js';

/**
 * The Vite options that all of the package's builds share.
 * @type {import('vite').InlineConfig}
 */
export const common = {
  configFile: false,
  logLevel: 'warn',
  root: fromRoot(),
  resolve: { alias: aliases },
  plugins: [collectLicences, sealSolver],
  build: { ...targets, emptyOutDir: false },
};
