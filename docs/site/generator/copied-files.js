// The parts of the site that are not pages.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { fromRoot } from '../../../tests/support/sources.js';
import { read } from './repository.js';

const MERMAID = 'node_modules/@mermaid-js/tiny';

export const copyOf = (file) => () => readFileSync(fromRoot(file));

export const mermaidScript = () =>
  `/*! Mermaid\n${read(`${MERMAID}/LICENSE`)}*/\n${read(`${MERMAID}/dist/mermaid.tiny.js`)}`;

let packageBuild;

/** A file of the package's dist/, for visitors to download. The package is built on first use. */
export async function builtFile({ route }) {
  // The dev server's NODE_ENV would make it a development build.
  const options = { env: { ...process.env, NODE_ENV: 'production' } };
  packageBuild ??= promisify(execFile)(
    process.execPath,
    [fromRoot('tests/support/build.js')],
    options,
  );
  await packageBuild;
  return readFileSync(fromRoot(route));
}
