import { describe, expect, inject, test } from 'vitest';
import { limitOf } from '../support/budgets.js';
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
import { installed, readInstalled } from './consumer.js';

/** Each class carries its name as a string, which no minifier changes. */
const classesIn = (code) => [...code.matchAll(/className=["'`](\w+)/g)].map(([, name]) => name);

describe.each(Object.keys(bundlers))('bundled by %s', (bundler) => {
  const load = (program, later) => firstLoad(bundler, program, inject('consumer'), later);

  test.each([
    ['core', CORE, []],
    ['minesFirstLoad', MINES, []],
    ['minesLostGame', MINES, AFTER_A_LOSS],
  ])('%s keeps within its budget', async (name, program, later) => {
    expect((await load(program, later)).size).toBeLessThanOrEqual(limitOf(name));
  });

  test('a class that a program does not import adds nothing to its bundle', async () => {
    const core = classesIn((await load(CORE)).code);
    const withLabel = classesIn((await load(`${CORE} export { Label } from 'slotkit';`)).code);
    expect(core.filter((name) => !/^(BaseObject|Widget|\w*Layout)$/.test(name))).toEqual([]);
    expect(withLabel.filter((name) => !core.includes(name))).toEqual(['Frame', 'Label']);
  });

  test('the form loader adds no more than its budget to the classes that it uses', async () => {
    expect(await formLoaderSize(bundler, inject('consumer'))).toBeLessThanOrEqual(
      limitOf('formLoader'),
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

test.each(['mine-sweeper.min.js', 'arkanoid.min.js'])('%s keeps within its budget', (script) => {
  expect(kilobytes(readInstalled(`dist/${script}`))).toBeLessThanOrEqual(limitOf(script));
});

test("the mine game's module script keeps within its budget", () => {
  const script = 'web/mine-sweeper.js';
  expect(moduleScriptSize(installed(`dist/${script}`))).toBeLessThanOrEqual(limitOf(script));
});
