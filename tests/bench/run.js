// Runs every *.bench.js here, or those named: `npm run bench -- signals`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fromRoot } from '../../.build/sources.js';

const wanted = process.argv.slice(2);
const files = readdirSync(fromRoot('tests/bench'))
  .filter((file) => file.endsWith('.bench.js'))
  .filter((file) => wanted.length === 0 || wanted.some((name) => file.includes(name)));

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const file of files) {
  console.log(`\n# ${file.replace('.bench.js', '')}`);
  // A process each, so that no benchmark inherits another's heap or compiled code.
  const { status } = spawnSync(process.execPath, ['--expose-gc', fromRoot(`tests/bench/${file}`)], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
