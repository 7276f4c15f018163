import { describe, expect, inject, test } from 'vitest';
import { bundlers, CORE, firstLoad, kilobytes } from '../support/measure.js';
import { readInstalled } from './consumer.js';

const CONTROLS = 'Label PushButton CheckBox SpinBox ComboBox LineEdit LcdNumber ScrollArea Dialog';

/** Each class carries its name as a string, which no minifier changes. */
const classesIn = (code, names) =>
  names.split(' ').filter((name) => new RegExp(`className=["'\`]${name}["'\`]`).test(code));

describe.each(Object.keys(bundlers))('bundled by %s', (bundler) => {
  const load = (program) => firstLoad(bundler, program, inject('consumer'));

  // The target is 9 kB, which it misses: see docs/performance.md. This keeps it from growing.
  test('signals, objects, Widget and the layouts stay within 13 kB with RxJS', async () => {
    expect((await load(CORE)).size).toBeLessThanOrEqual(13);
  });

  test('only the controls that are used are kept', async () => {
    const { code } = await load(`${CORE} export { Label } from 'slotkit';`);
    expect(classesIn(code, `${CONTROLS} MessageBox Settings Timer`)).toEqual(['Label']);
  });

  test('signals alone bring no widget', async () => {
    const { code } = await load("export { BaseObject, connect, Signal } from 'slotkit';");
    expect(classesIn(code, 'BaseObject Widget')).toEqual(['BaseObject']);
  });

  test('the mine game leaves its dialogs for later', async () => {
    const { code } = await load("import 'slotkit/mine-sweeper';");
    expect(classesIn(code, 'MineSweeper Dialog SpinBox')).toEqual(['MineSweeper']);
  });

  // The target is 24 kB, which it misses: see docs/performance.md. This keeps it from growing.
  const ceiling = { vite: 30.5, esbuild: 33 }[bundler];
  test(`the mine game loads at most ${ceiling} kB before the first click`, async () => {
    expect((await load("import 'slotkit/mine-sweeper';")).size).toBeLessThanOrEqual(ceiling);
  });
});

test.each([
  ['mine-sweeper.min.js', 55],
  ['arkanoid.min.js', 45],
])('%s is at most %i kB', (script, budget) => {
  expect(kilobytes(readInstalled(`dist/${script}`))).toBeLessThanOrEqual(budget);
});
