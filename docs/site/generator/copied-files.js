// The parts of the site that are not pages.
import { exec, execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { fromRoot } from '../../../.build/sources.js';
import { read } from './repository.js';

const MERMAID = 'node_modules/@mermaid-js/tiny';

export const copyOf = (file) => () => readFileSync(fromRoot(file));

export const mermaidScript = () =>
  `/*! Mermaid\n${read(`${MERMAID}/LICENSE`)}*/\n${read(`${MERMAID}/dist/mermaid.tiny.js`)}`;

let packageBuild;

/** Builds the package's dist/ on first use, and once. */
export function buildPackage() {
  packageBuild ??= promisify(execFile)(process.execPath, [fromRoot('.build/build.js')]);
  return packageBuild;
}

/** A file of the package's dist/, for visitors to download. */
export async function builtFile({ route }) {
  await buildPackage();
  return readFileSync(fromRoot(route));
}

const { name, version, files } = JSON.parse(read('package.json'));

/** The route of the packed package. */
export const TARBALL = `${name}-${version}.tgz`;

export async function tarball() {
  await buildPackage();
  const folder = mkdtempSync(join(tmpdir(), 'slotkit-pack-'));
  try {
    // A copy with no scripts, because npm would run `prepare` and build it all again.
    for (const path of [...files, 'README.md', 'LICENSE']) {
      cpSync(fromRoot(path), join(folder, path), { recursive: true });
    }
    const manifest = { ...JSON.parse(read('package.json')), scripts: undefined };
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
    await promisify(exec)('npm pack --silent --no-dry-run --pack-destination .', { cwd: folder });
    return readFileSync(join(folder, TARBALL));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
