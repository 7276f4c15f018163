// Plugins that make the mine game's classic script smaller, and change nothing that it does.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { normalizePath } from 'vite';
import { fromRoot } from './sources.js';

const DYNAMIC_IMPORT = /(?<!typeof )\bimport\(['"](\.[^'"]+)['"]\)/g;
const EXPORTED_VALUE = /(?<=^export (?:class|const|(?:async )?function) )\w+/gm;

/**
 * The script holds every part, so nothing in it gains by loading late. A bundler would still wrap
 * each module that a dynamic import can reach in a function. Static imports spare the wrappers,
 * and importing by name spares the namespace objects.
 */
const eagerImports = {
  name: 'eager-imports',
  transform(source, id) {
    if (!id.endsWith('.ts')) return null;
    const imports = [];
    const code = source.replace(DYNAMIC_IMPORT, (_, path) => {
      const part = `eagerPart${imports.length}`;
      const file = join(dirname(id), path.replace(/\.js$/, '.ts'));
      const names = readFileSync(file, 'utf8').match(EXPORTED_VALUE);
      imports.push(`import * as ${part} from '${path}';`);
      return `Promise.resolve({ ${names.map((name) => `${name}: ${part}.${name}`).join(', ')} })`;
    });
    return imports.length > 0 ? [code, ...imports].join('\n') : null;
  },
};

const KINDS = [
  /\.css$/,
  /jobs\.ts$/,
  /engine\/(?!index|solver|formats|decode)/,
  /engine\/(formats|decode)/,
  /strings\.ts$/,
  /^src\/index/,
  /mine-sweeper\/view\/.*\.ts$/,
  /assist\/view\/.*\.ts$/,
  /controller\.ts$/,
];

/**
 * Gzip finds repeats only within 32 kB, so files of a kind should stand together. Importing them
 * first puts them in that order, and the bundler still drops those that the game does not use.
 */
const likeWithLike = {
  name: 'like-with-like',
  transform(source, id) {
    if (!id.endsWith('/script.ts')) return null;
    const files = ['src', 'widgets/common', 'widgets/mine-sweeper']
      .flatMap((folder) =>
        readdirSync(fromRoot(folder), { recursive: true }).map((file) => `${folder}/${file}`),
      )
      .map(normalizePath)
      .filter((file) => /\.(ts|css)$/.test(file))
      .sort();
    const imports = KINDS.flatMap((kind) => files.filter((file) => kind.test(file))).map((file) => {
      const path = normalizePath(fromRoot(file)).replace(/\.css$/, '$&?inline');
      return `import ${JSON.stringify(path)};`;
    });
    return [...imports, source].join('\n');
  },
};

/** Nothing can reach the script's own copy of RxJS, so its global options keep their defaults. */
const fixedRxjsOptions = {
  name: 'fixed-rxjs-options',
  transform(source, id) {
    if (!id.includes('/node_modules/rxjs/')) return null;
    return source
      .replace(/config\.useDeprecated\w+/g, 'false')
      .replace(/const \{ (on\w+) \} = config;/g, 'const $1 = null;');
  },
};

export const compactScript = [eagerImports, likeWithLike, fixedRxjsOptions];
