// Builds dist/: ES modules, their type declarations and the classic scripts.
import { existsSync, rmSync } from 'node:fs';
import ts from 'typescript';
import { build } from 'vite';
import { aliases, entries, fromRoot } from './sources.js';

const common = {
  configFile: false,
  logLevel: 'warn',
  root: fromRoot(),
  resolve: { alias: aliases },
};
const sources = Object.entries(entries).filter(([, file]) => existsSync(fromRoot(file)));

/** All entries in one build, so that they share one copy of the toolkit. */
async function buildModules() {
  const fileName = (entry) => entry.split('/').slice(1).join('-') || 'index';
  await build({
    ...common,
    build: {
      target: 'es2022',
      minify: false,
      cssMinify: true,
      emptyOutDir: false,
      lib: {
        entry: Object.fromEntries(sources.map(([name, file]) => [fileName(name), fromRoot(file)])),
        formats: ['es'],
      },
      rolldownOptions: {
        external: ['rxjs'],
        output: { chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  });
}

async function buildScript(game) {
  await build({
    ...common,
    build: {
      target: 'es2022',
      emptyOutDir: false,
      lib: {
        entry: fromRoot(`widgets/${game}/script.ts`),
        formats: ['iife'],
        name: 'slotkit',
        fileName: () => `${game}.min.js`,
      },
    },
  });
}

function buildDeclarations() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot());
  const program = ts.createProgram(
    sources.map(([, file]) => fromRoot(file)),
    {
      ...options,
      configFilePath: fromRoot('tsconfig.json'),
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      outDir: fromRoot('dist/types'),
    },
  );
  const { diagnostics } = program.emit();
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}

rmSync(fromRoot('dist'), { recursive: true, force: true });
await buildModules();
if (existsSync(fromRoot('widgets/mine-sweeper/script.ts'))) await buildScript('mine-sweeper');
buildDeclarations();
