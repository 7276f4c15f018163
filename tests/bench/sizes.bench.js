// Gzipped sizes of the built package, through two bundlers, beside its peers.
import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { TARGETS } from '../support/budgets.js';
import {
  AFTER_A_LOSS,
  bundlers,
  CORE,
  firstLoad,
  formLoaderSize,
  kilobytes,
  MINES,
  moduleScriptSize,
} from '../support/measure.js';
import { fromRoot } from '../../.build/sources.js';
import { report } from './report.js';

const LUMINO = `export { Signal } from '@lumino/signaling';
  export { Widget, BoxLayout, GridLayout } from '@lumino/widgets';`;

const PROGRAMS = [
  ['signals, objects, Widget and layouts', CORE, TARGETS.core],
  ['  of which RxJS', "export { Observable, Subject } from 'rxjs';"],
  ['the like from Lumino', LUMINO],
  ['signals and objects alone', "export { Signal, connect, BaseObject } from 'slotkit';"],
  ['the whole toolkit', "export * from 'slotkit';"],
  ["all of Lumino's widgets", "export * from '@lumino/widgets';"],
  ['<mine-sweeper> before the first click', MINES, TARGETS.minesFirstLoad],
  ['<mine-sweeper> through one lost game', MINES, TARGETS.minesLostGame, AFTER_A_LOSS],
  ['minesweeper-for-web', "import 'minesweeper-for-web/custom-element';"],
];

execSync('npm run --silent build', { cwd: fromRoot(), stdio: 'inherit' });
// Inside the checkout, the name `slotkit` leads to dist/ through the package's own exports.
for (const [name, program, atMost, later] of PROGRAMS) {
  for (const bundler of Object.keys(bundlers)) {
    const { size } = await firstLoad(bundler, program, fromRoot('dist'), later);
    report(`${name} (${bundler})`, size, 'kB', { atMost });
  }
}
for (const bundler of Object.keys(bundlers)) {
  const size = await formLoaderSize(bundler, fromRoot('dist'));
  report(`<ui-form>, beyond the classes it uses (${bundler})`, size, 'kB', {
    atMost: TARGETS.formLoader,
  });
}
const WEB = 'web/mine-sweeper.js';
report(`${WEB} before the first click`, moduleScriptSize(fromRoot(`dist/${WEB}`)), 'kB', {
  atMost: TARGETS[WEB],
});
for (const script of readdirSync(fromRoot('dist')).filter((file) => file.endsWith('.min.js'))) {
  const size = kilobytes(readFileSync(fromRoot(`dist/${script}`)));
  report(script, size, 'kB', { atMost: TARGETS[script] });
}
