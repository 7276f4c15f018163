// What a playground fetches: the script of its frame, and the declarations for its editor.
import { posix } from 'node:path';
import ts from 'typescript';
import { build, normalizePath } from 'vite';
import { sealSolver } from '../../../.build/seal-solver.js';
import { aliases, fromRoot, targets } from '../../../.build/sources.js';
import { buildPackage } from './copied-files.js';
import { read } from './repository.js';

async function bundleRuntime() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    root: fromRoot(),
    resolve: { alias: aliases },
    plugins: [sealSolver],
    build: {
      write: false,
      ...targets,
      lib: {
        entry: fromRoot('docs/site/playground/frame/runtime.ts'),
        formats: ['iife'],
        name: 'slotkitRuntime',
      },
      // The inspector shows a function that serves as a slot by its name.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return output[0].code;
}

let runtime;

/** One classic script with the package in it. It is made on first use, and once. */
export const runtimeScript = () => (runtime ??= bundleRuntime());

/** The package's declarations and all that they need, as the playground's `Declarations`. */
export async function declarations() {
  await buildPackage();
  const entries = Object.entries(JSON.parse(read('package.json')).exports)
    .filter(([name, { types }]) => types && !name.includes('arkanoid'))
    .map(([name, { types }]) => [name.replace('.', 'slotkit'), fromRoot(types)])
    .concat([['rxjs', fromRoot('node_modules/rxjs/dist/types/index.d.ts')]]);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    {
      lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
      types: [],
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    },
  );
  const pathOf = (file) => normalizePath(file).replace(/^.*?(?=\/(rxjs\/)?dist\/types\/)/, '');
  const files = {};
  for (const file of program.getSourceFiles()) {
    const { fileName } = file;
    if (program.isSourceFileDefaultLibrary(file)) files[`/${posix.basename(fileName)}`] = file.text;
    // The declarations add to React's and Vue's, which a playground has no use for.
    else if (pathOf(fileName) !== fileName) files[pathOf(fileName)] = file.text;
  }
  return JSON.stringify({
    files,
    entries: Object.fromEntries(entries.map(([name, file]) => [name, pathOf(file)])),
  });
}

/** The playground's own libraries. Vite's licenses.txt leaves out what workers and frames hold. */
const LICENCES = [
  '@codemirror/view/LICENSE',
  '@lezer/common/LICENSE',
  'typescript/LICENSE.txt',
  'typescript/ThirdPartyNoticeText.txt',
  '@typescript/vfs/LICENSE',
  '@jridgewell/sourcemap-codec/LICENSE',
  'fflate/LICENSE',
  'rxjs/LICENSE.txt',
];

export const licences = () =>
  LICENCES.map((file) => `${file}\n\n${read(`node_modules/${file}`)}`).join(
    `\n${'-'.repeat(80)}\n\n`,
  );
