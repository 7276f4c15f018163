import { build } from 'vite';
import { aliases, fromRoot, targets } from '../../.build/sources.js';

/** Bundles a source file with all that it imports, and returns the code. */
export async function bundle(file, { format = 'es', minify = false, alias = aliases } = {}) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: {
      write: false,
      minify,
      ...targets,
      lib: { entry: fromRoot(file), formats: [format], name: 'bundled' },
      rolldownOptions: { output: { codeSplitting: false, minify } },
    },
  });
  return output[0].code;
}

/** Imports a TypeScript source file into Node. */
export async function importSource(file) {
  const code = Buffer.from(await bundle(file)).toString('base64');
  return import(`data:text/javascript;base64,${code}`);
}
