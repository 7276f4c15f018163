// Gzipped sizes of the built package, through two bundlers, beside its peers.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { bundlers, CORE, firstLoad, kilobytes } from '../support/measure.js';
import { fromRoot } from '../support/sources.js';
import { report } from './report.js';

const LUMINO = `export { Signal } from '@lumino/signaling';
  export { Widget, BoxLayout, GridLayout } from '@lumino/widgets';`;

const PROGRAMS = [
  ['signals, objects, Widget and layouts', CORE, 9],
  ['  of which RxJS', "export { Observable, Subject } from 'rxjs';"],
  ['the like from Lumino', LUMINO],
  ['signals and objects alone', "export { Signal, connect, BaseObject } from 'slotkit';"],
  ['the whole toolkit', "export * from 'slotkit';"],
  ['<mine-sweeper> before the first click', "import 'slotkit/mine-sweeper';", 24],
  ['minesweeper-for-web', "import 'minesweeper-for-web/custom-element';"],
];
const SCRIPT_BUDGETS = { 'mine-sweeper.min.js': 55, 'arkanoid.min.js': 45 };

execSync('npm run --silent build', { cwd: fromRoot(), stdio: 'inherit' });
// Inside the checkout, the name `slotkit` leads to dist/ through the package's own exports.
for (const [name, program, atMost] of PROGRAMS) {
  for (const bundler of Object.keys(bundlers)) {
    const { size } = await firstLoad(bundler, program, fromRoot('dist'));
    report(`${name} (${bundler})`, size, 'kB', { atMost });
  }
}
for (const script of readdirSync(fromRoot('dist')).filter((file) => file.endsWith('.min.js'))) {
  const size = kilobytes(readFileSync(fromRoot(`dist/${script}`)));
  report(script, size, 'kB', { atMost: SCRIPT_BUDGETS[script] });
}
