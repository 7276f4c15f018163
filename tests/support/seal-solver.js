// The solver runs in a worker, and on the main thread where a page's policy forbids workers. So
// that it ships only once, this plugin moves all that jobs.ts imports into the body of `startJob`.
// The worker's script is then the text of the very function that the main thread calls.
import { build, normalizePath } from 'vite';
import { fromRoot } from './sources.js';

const JOBS = normalizePath(fromRoot('widgets/mine-sweeper/assist/jobs.ts'));

export const sealSolver = {
  name: 'seal-solver',
  async load(id) {
    if (id !== JOBS) return null;
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        write: false,
        minify: false,
        target: 'es2022',
        lib: { entry: JOBS, formats: ['es'] },
      },
    });
    const [{ code, moduleIds }] = output;
    for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
    const body = code.replace(/^export \{ startJob \};$/m, 'return startJob(request);');
    if (body === code) this.error('jobs.ts must export startJob, and no other value.');
    return `export function startJob(request) {\n${body}\n}`;
  },
};
