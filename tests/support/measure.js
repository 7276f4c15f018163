// What a page downloads after its bundler has worked on the package. Sizes are gzipped, in kB.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { fromRoot } from '../../.build/sources.js';

export const CORE = `export {
  Signal, connect, BaseObject, Widget, HBoxLayout, VBoxLayout, GridLayout,
} from 'slotkit';`;

export const MINES = "import 'slotkit/mine-sweeper';";
/** What the mine game imports when a game is lost: the result, and the solver for the verdict. */
export const AFTER_A_LOSS = ['results/wiring.js', 'hints/wiring.js'];

export const kilobytes = (code) => gzipSync(code, { level: 9 }).length / 1000;

/** Each bundler gives its chunks by name, with the one that the page starts from first. */
export const bundlers = {
  async vite(entry, root) {
    const { output } = await vite.build({
      configFile: false,
      logLevel: 'error',
      root,
      build: {
        write: false,
        target: 'es2022',
        modulePreload: false,
        rolldownOptions: { input: entry, preserveEntrySignatures: 'allow-extension' },
      },
    });
    const chunks = output.filter(({ type }) => type === 'chunk');
    return chunks
      .sort((a, b) => b.isEntry - a.isEntry)
      .map(({ fileName: name, code, imports, facadeModuleId: source }) => ({
        name,
        code,
        imports,
        source,
      }));
  },

  async esbuild(entry, root) {
    const { outputFiles, metafile, warnings } = await esbuild.build({
      absWorkingDir: root,
      entryPoints: { entry },
      outdir: 'out',
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      charset: 'utf8',
      // Inside the checkout, its tsconfig.json would lead `slotkit` to the source.
      tsconfigRaw: {},
      write: false,
      metafile: true,
    });
    if (warnings.length > 0) throw new Error(`esbuild warns: ${warnings[0].text}`);
    const chunks = Object.entries(metafile.outputs).map(([name, { imports, entryPoint }]) => ({
      name,
      source: entryPoint,
      code: outputFiles.find(({ path }) => path === join(root, name)).text,
      imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    }));
    return chunks.sort((a, b) => (b.name === 'out/entry.js') - (a.name === 'out/entry.js'));
  },
};

/**
 * Bundles `program` inside `folder`, and returns the code and size of what loads at the start, and
 * with the modules whose paths end in `later`.
 */
export async function firstLoad(bundler, program, folder, later = []) {
  const root = mkdtempSync(join(folder, 'measure-'));
  try {
    writeFileSync(join(root, 'entry.js'), program);
    const chunks = await bundlers[bundler](join(root, 'entry.js'), root);
    const loaded = new Set([
      chunks[0],
      ...later.map((path) => chunks.find(({ source }) => source?.endsWith(path))),
    ]);
    for (const { imports } of loaded) {
      for (const name of imports) loaded.add(chunks.find((chunk) => chunk.name === name));
    }
    const codes = [...loaded].map(({ code }) => code);
    return { code: codes.join('\n'), size: codes.reduce((sum, code) => sum + kilobytes(code), 0) };
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** What a page fetches for a module script before anything is used: it, and its static imports. */
export function moduleScriptSize(path) {
  const files = new Set([path]);
  let size = 0;
  for (const file of files) {
    const code = readFileSync(file, 'utf8');
    size += kilobytes(code);
    for (const [, name] of code.matchAll(/(?:from|import)"\.\/([^"]+)"/g)) {
      files.add(join(dirname(path), name));
    }
  }
  return size;
}

/** What `slotkit/ui-form` adds to the toolkit's classes and functions that it imports. */
export async function formLoaderSize(bundler, folder) {
  const source = fromRoot('widgets/ui-form');
  const names = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) =>
      /^import \{([^}]+)\} from 'slotkit'/m.exec(readFileSync(join(source, file), 'utf8')),
    )
    .flatMap((match) => match?.[1].split(',') ?? [])
    .map((name) => name.trim())
    .filter((name) => /^\w+$/.test(name));
  const used = `export { ${[...new Set(names)].join()} } from 'slotkit';`;
  const both = await firstLoad(bundler, `${used} export * from 'slotkit/ui-form';`, folder);
  return both.size - (await firstLoad(bundler, used, folder)).size;
}
