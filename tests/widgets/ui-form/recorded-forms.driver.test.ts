// The loader and the code that "Show as code" writes, against what Qt made of the same files.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../.build/browser.js';
import { fromRoot } from '../../../.build/sources.js';
import { bundle } from '../../support/bundle.js';
import { column, connections, form, widget } from './xml.js';

function recordedIn(folder) {
  if (!existsSync(folder)) {
    console.warn(`Skipping the real forms: ${folder} is absent.`);
    return [];
  }
  const { forms } = JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8'));
  return forms.map((one) => ({ ...one, text: readFileSync(join(folder, one.file), 'utf8') }));
}

const FORMS = ['tests/widgets/ui-form/fixtures', '../shared/qt/forms']
  .map((path) => fromRoot(path))
  .flatMap(recordedIn);

const AWKWARD_TEXT = '\'); throw 1; // \\ " ${a} */\n\u2028';
const AWKWARD = form(
  column(
    widget('QLabel', 'class', { text: AWKWARD_TEXT }),
    widget('QPushButton', '2 go!', { shortcut: 'Ctrl+K, Ctrl+C' }),
    widget('QPushButton', 'twin'),
    widget('QPushButton', 'twin'),
    widget('QLineEdit', '__proto__'),
    widget('Odd&#10;throw 1', ''),
  ),
  connections(
    'twin clicked(bool) Form note(bool)',
    'twin clicked() Form remove()',
    'twin clicked() Form ui()',
    'twin clicked() Form move()',
    'twin clicked() Form moveSlot()',
    'twin clicked() Form 2-go()',
  ),
);

/** A dialog with a widget and a slot for each of these names, and signals that need converting. */
const crowdedWith = (names) =>
  form(
    names.map((name) => widget('QPushButton', name)).join('') +
      ['QTableWidget', 'QSplitter', 'QDial', 'QComboBox']
        .map((type) => widget(type, type))
        .join(''),
    connections(
      ...names.map((name) => `${name} clicked() Form ${name}()`),
      'Form finished(int) QDial setValue(int)',
      'QTableWidget cellChanged(int,int) Form move(int,int)',
      'QSplitter splitterMoved(int,int) QDial setRange(int,int)',
      'QComboBox activated(int) QDial valueChanged(int)',
    ),
  ).replace('QWidget', 'QDialog');

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  await page.setContent('<!doctype html>');
  const content = await bundle('tests/widgets/ui-form/page.ts', { format: 'iife' });
  await page.addScriptTag({ content });
}, 120_000);

afterAll(() => browser?.close());

const codeOf = (text) => page.evaluate((text) => globalThis.bundled.writeCode(text), text);

/** Shows the form that the written code builds, as `window.made`. */
async function runCodeOf(text) {
  const { code, className, windowSize } = await codeOf(text);
  const script = transformSync(code, { loader: 'ts', format: 'cjs' }).code;
  await page.evaluate(`{
    const [module, require] = [{}, () => bundled.slotkit];
    ${script}
    document.body.replaceChildren();
    window.made = new module.exports.${className}();
    ${windowSize ? `made.setFixedSize(${windowSize}); made.style.position = 'relative';` : ''}
    made.show();
  }`);
}

describe.each(FORMS)('$file', (recording) => {
  const differences = () =>
    page.evaluate((one) => globalThis.bundled.differencesFromQt(window.made, one), recording);

  test('loads as in Qt', async () => {
    await page.evaluate((text) => {
      const view = new globalThis.bundled.UiForm();
      document.body.replaceChildren(view);
      view.load(text);
      window.made = view.form;
    }, recording.text);
    expect(await differences()).toEqual([]);
  });

  test('is built as in Qt by its code', async () => {
    await runCodeOf(recording.text);
    expect(await differences()).toEqual([]);
  });
});

test('the comparison notices a wrong value, place and order', async () => {
  const recording = FORMS.find(({ file }) => file === 'fixed.ui');
  await runCodeOf(recording.text);
  const found = await page.evaluate(async (one) => {
    const { pay, column, first } = window.made.ui;
    pay.setText('Paid');
    pay.move(0, 0);
    column.addWidget(first);
    await Promise.resolve();
    return globalThis.bundled.differencesFromQt(window.made, one);
  }, recording);
  expect(found).toEqual(
    expect.arrayContaining([
      'pay has text Paid, not Pay',
      'pay stands otherwise to more',
      'first stands otherwise to berth',
    ]),
  );
});

test("in the code, a file's texts and names stay data", async () => {
  await runCodeOf(AWKWARD);
  const found = await page.evaluate(() => [
    window.made.findChild('class').text,
    ['2 go!', '__proto__'].map((name) => !!window.made.findChild(name)),
  ]);
  expect(found).toEqual([AWKWARD_TEXT, [true, true]]);
});

test("the code makes the file's connections", async () => {
  await runCodeOf(FORMS.find(({ file }) => file === 'settings.ui').text);
  await page.getByLabel('Lock the depth').click();
  await page.getByRole('slider').press('End');
  const state = await page.evaluate(() => {
    const { depth, unitLabel, level } = window.made.ui;
    return [depth.isEnabled, unitLabel.text, level.value];
  });
  expect(state).toEqual([false, '2', 11]);
});

test("a slot that is named like one of a widget's members gets a name of its own", async () => {
  await runCodeOf(AWKWARD);
  const heard = await page.evaluate(() => {
    const { made } = window;
    const calls = [];
    const { log } = console;
    console.log = (message) => calls.push(/(\w+)\(/.exec(message)[1]);
    made.ui.twin.click();
    console.log = log;
    return [calls, made.isVisible];
  });
  expect(heard).toEqual([
    ['note', 'removeSlot', 'uiSlot', 'moveSlot_2', 'moveSlot', '_2_goSlot'],
    true,
  ]);
});

test('the code has rich text, palettes, items and converted signals', async () => {
  await runCodeOf(FORMS.find(({ file }) => file === 'voyage.ui').text);
  const state = await page.evaluate(() => {
    const { pressure, stores, lights, state } = window.made.ui;
    lights.setCheckState('PartiallyChecked');
    return [
      pressure.querySelector('[style*=super]').textContent,
      pressure.palette.color('Window'),
      stores.item(0).checkState,
      state.value,
      window.made.size,
    ];
  });
  expect(state).toEqual(['3', 'rgb(255 240 200 / 1)', 'Checked', 1, { width: 480, height: 520 }]);
});

test('the code of every form type-checks', async () => {
  const members = await page.evaluate(() => {
    const names = new Set(['constructor', 'toString', 'autocorrect', 'ontouchstart', 'title']);
    let level = new globalThis.bundled.slotkit.Dialog();
    for (; level !== HTMLElement.prototype; level = Object.getPrototypeOf(level)) {
      for (const name of Object.getOwnPropertyNames(level)) names.add(name);
    }
    return [...names];
  });
  const texts = [AWKWARD, crowdedWith(members), ...FORMS.map((one) => one.text)];
  const folder = mkdtempSync(join(tmpdir(), 'slotkit-forms-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [i, text] of texts.entries()) {
    writeFileSync(join(folder, `form-${i}.ts`), (await codeOf(text)).code);
  }
  const config = {
    extends: fromRoot('tsconfig.json'),
    compilerOptions: { types: [], rootDir: parse(folder).root },
    include: ['*.ts', fromRoot('node_modules/vite/client.d.ts')],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = [fromRoot('node_modules/typescript/bin/tsc'), '-p', folder];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
}, 180_000);
