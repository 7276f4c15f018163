// Builds dist/: ES modules, their type declarations and the classic scripts.
import { rmSync } from 'node:fs';
import ts from 'typescript';
import { build, defaultClientConditions } from 'vite';
import { arkanoidAssets, buildArkanoid } from './build-arkanoid.js';
import { compactScript } from './compact-script.js';
import { describeElements } from './describe-elements.js';
import { BANNER, collectLicences, writeNotices } from './notices.js';
import { sealSolver } from './seal-solver.js';
import { aliases, entries, fromRoot } from './sources.js';

const common = {
  configFile: false,
  logLevel: 'warn',
  root: fromRoot(),
  resolve: { alias: aliases },
  plugins: [collectLicences, sealSolver],
  // A worker ships as a string, which no later bundler can minify.
  worker: { plugins: () => [collectLicences], rolldownOptions: { output: { minify: true } } },
};

/** `slotkit/arkanoid/engine` gives `arkanoid-engine`. */
const entryName = (entry) => entry.split('/').slice(1).join('-') || 'index';
const inputs = Object.fromEntries(
  Object.entries(entries).map(([name, file]) => [entryName(name), fromRoot(file)]),
);

/** Installers and bundlers treat a folder called node_modules as theirs, so none may be in dist/. */
function moduleFileName({ name }) {
  if (name in inputs) return `${name}.js`;
  return `modules/${name.replace(/^.*node_modules\//, 'vendor/').replace(/[?&]/g, '-')}.js`;
}

/**
 * All entries in one build, so that they share one copy of the toolkit. Each source file stays a
 * file, so that a page's bundler can drop those it does not use and load others late.
 */
async function buildModules() {
  await build({
    ...common,
    plugins: [...common.plugins, arkanoidAssets],
    build: {
      target: 'es2022',
      minify: false,
      cssMinify: true,
      emptyOutDir: false,
      lib: { entry: inputs, formats: ['es'] },
      rolldownOptions: {
        external: ['rxjs'],
        // Inlining leaves empty imports behind, which esbuild warns about.
        optimization: { inlineConst: false },
        output: {
          preserveModules: true,
          preserveModulesRoot: fromRoot(),
          entryFileNames: moduleFileName,
        },
      },
    },
  });
}

async function buildScript(game) {
  await build({
    ...common,
    plugins: [...common.plugins, compactScript],
    // RxJS's default build is ES5, which is larger.
    resolve: { alias: aliases, conditions: ['es2015', ...defaultClientConditions] },
    build: {
      target: 'es2022',
      emptyOutDir: false,
      rolldownOptions: { output: { postBanner: BANNER } },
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
    [...Object.values(inputs), fromRoot('widgets/common/element-props.ts')],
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
await buildScript('mine-sweeper');
await buildArkanoid(common);
buildDeclarations();
describeElements();
writeNotices();
