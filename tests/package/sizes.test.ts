import { describe, expect, inject, test } from 'vitest';
import { CEILINGS, TARGETS } from '../support/budgets.js';
import { bundlers, CORE, firstLoad, formLoaderSize, kilobytes } from '../support/measure.js';
import { readInstalled } from './consumer.js';

/** Each class carries its name as a string, which no minifier changes. */
const classesIn = (code) => [...code.matchAll(/className=["'`](\w+)/g)].map(([, name]) => name);

describe.each(Object.keys(bundlers))('bundled by %s', (bundler) => {
  const load = (program) => firstLoad(bundler, program, inject('consumer'));

  test.each([
    ['core', CORE],
    ['toolkit', "export * from 'slotkit';"],
    ['minesFirstLoad', "import 'slotkit/mine-sweeper';"],
  ])('%s, which misses its target, does not grow', async (name, program) => {
    expect((await load(program)).size).toBeLessThanOrEqual(CEILINGS[name]);
  });

  test('a class that a program does not import adds nothing to its bundle', async () => {
    const core = classesIn((await load(CORE)).code);
    const withLabel = classesIn((await load(`${CORE} export { Label } from 'slotkit';`)).code);
    expect(core.filter((name) => !/^(BaseObject|Widget|\w*Layout)$/.test(name))).toEqual([]);
    expect(withLabel.filter((name) => !core.includes(name))).toEqual(['Frame', 'Label']);
  });

  test('the form loader adds no more than its budget to the classes that it uses', async () => {
    expect(await formLoaderSize(bundler, inject('consumer'))).toBeLessThanOrEqual(
      TARGETS.formLoader,
    );
  });

  test('colours ship as they are written, and so need no frame around them', async () => {
    const { code } = await load("export { Board } from 'slotkit/mine-sweeper';");
    expect(code).toContain('light-dark(');
    expect(code).not.toContain('--lightningcss');
  });

  test('signals alone bring no widget', async () => {
    const { code } = await load("export { BaseObject, connect, Signal } from 'slotkit';");
    expect(classesIn(code)).toEqual(['BaseObject']);
  });

  test('the mine game leaves its dialogs, menus and views for later', async () => {
    const classes = classesIn((await load("import 'slotkit/mine-sweeper';")).code);
    expect(classes).toContain('MineSweeper');
    expect(classes.filter((name) => /^(Dialog|Menu|SpinBox|Table\w+)$/.test(name))).toEqual([]);
  });
});

test.each(['mine-sweeper.min.js', 'arkanoid.min.js'])(
  '%s, which misses its target, does not grow',
  (script) => {
    expect(kilobytes(readInstalled(`dist/${script}`))).toBeLessThanOrEqual(CEILINGS[script]);
  },
);
