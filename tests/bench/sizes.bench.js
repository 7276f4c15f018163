// Gzipped sizes of the built package, through two bundlers, beside its peers.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { TARGETS } from '../support/budgets.js';
import { bundlers, CORE, firstLoad, formLoaderSize, kilobytes } from '../support/measure.js';
import { fromRoot } from '../../.build/sources.js';
import { report } from './report.js';

const LUMINO = `export { Signal } from '@lumino/signaling';
  export { Widget, BoxLayout, GridLayout } from '@lumino/widgets';`;

const PROGRAMS = [
  ['signals, objects, Widget and layouts', CORE, TARGETS.core],
  ['  of which RxJS', "export { Observable, Subject } from 'rxjs';"],
  ['the like from Lumino', LUMINO],
  ['signals and objects alone', "export { Signal, connect, BaseObject } from 'slotkit';"],
  ['the whole toolkit', "export * from 'slotkit';", TARGETS.toolkit],
  ["all of Lumino's widgets", "export * from '@lumino/widgets';"],
  [
    '<mine-sweeper> before the first click',
    "import 'slotkit/mine-sweeper';",
    TARGETS.minesFirstLoad,
  ],
  ['minesweeper-for-web', "import 'minesweeper-for-web/custom-element';"],
];

execSync('npm run --silent build', { cwd: fromRoot(), stdio: 'inherit' });
// Inside the checkout, the name `slotkit` leads to dist/ through the package's own exports.
for (const [name, program, atMost] of PROGRAMS) {
  for (const bundler of Object.keys(bundlers)) {
    const { size } = await firstLoad(bundler, program, fromRoot('dist'));
    report(`${name} (${bundler})`, size, 'kB', { atMost });
  }
}
for (const bundler of Object.keys(bundlers)) {
  const size = await formLoaderSize(bundler, fromRoot('dist'));
  report(`<ui-form>, beyond the classes it uses (${bundler})`, size, 'kB', {
    atMost: TARGETS.formLoader,
  });
}
for (const script of readdirSync(fromRoot('dist')).filter((file) => file.endsWith('.min.js'))) {
  const size = kilobytes(readFileSync(fromRoot(`dist/${script}`)));
  report(script, size, 'kB', { atMost: TARGETS[script] });
}
