// The solver runs in a worker, and on the main thread where a page's policy forbids workers. So
// that it ships only once, this plugin moves all that jobs.ts imports into the body of `startJob`.
// The worker's script is then the text of the very function that the main thread calls.
import { normalizePath } from 'vite';
import { bundleInMemory } from './bundle-in-memory.js';
import { fromRoot } from './sources.js';

const JOBS = normalizePath(fromRoot('widgets/mine-sweeper/features/solver/jobs.ts'));

/** @type {import('vite').Plugin} */
export const sealSolver = {
  name: 'seal-solver',
  async load(id) {
    if (id !== JOBS) return null;
    const [{ code, moduleIds }] = await bundleInMemory(JOBS);
    for (const file of moduleIds) if (!file.startsWith('\0')) this.addWatchFile(file);
    const body = code.replace(/^export \{ startJob \};$/m, 'return startJob(request);');
    if (body === code) this.error('jobs.ts must export startJob, and no other value.');
    return `export function startJob(request) {\n${body}\n}`;
  },
};
