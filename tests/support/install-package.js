// Packs the package and installs the tarball in an empty folder outside the checkout.
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../../.build/sources.js';

export default function setup(project) {
  const consumer = realpathSync(mkdtempSync(join(tmpdir(), 'slotkit-consumer-')));
  execSync(`npm pack --silent --pack-destination "${consumer}"`, { cwd: fromRoot() });
  const tarball = join(consumer, readdirSync(consumer)[0]);
  writeFileSync(join(consumer, 'package.json'), '{ "private": true, "type": "module" }');
  execSync(`npm install --prefer-offline --no-audit --no-fund "${tarball}"`, { cwd: consumer });
  project.provide('consumer', consumer);
  project.provide('tarball', tarball);
  return () => rmSync(consumer, { recursive: true, force: true });
}
