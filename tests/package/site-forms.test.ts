// Designer forms in the playground of the built site.
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { visit } from './built-site.js';
import {
  append,
  button,
  choose,
  code,
  notices,
  printed,
  program,
  running,
  shows,
} from './playground.js';

const SETTINGS = fromRoot('tests/widgets/ui-form/fixtures/settings.ui');

async function open(route, file) {
  const page = await visit(route);
  await running(page);
  await choose(page, 'Open a file', file);
  return page;
}

async function expectSliderToDriveLcd(page) {
  await program(page).getByRole('slider').press('End');
  await program(page).getByRole('img', { name: '11', exact: true }).waitFor();
  await program(page)
    .locator('[part~=emission]', { hasText: /valueChanged.*display/s })
    .first()
    .waitFor();
}

test('a form runs under the inspector, and so does its code', async () => {
  const page = await open('playground/', SETTINGS);
  await program(page).locator('ui-form .sk-dialog').waitFor();
  await expectSliderToDriveLcd(page);
  expect(await page.getByText('old-main.ts').count()).toBe(0);

  await page.getByRole('button', { name: 'Show as code' }).click();
  await expect.poll(() => page.locator('#pg-editor').innerText()).toContain('extends Dialog');
  await program(page).locator('body > .sk-dialog').waitFor();
  await expectSliderToDriveLcd(page);
  await page.getByText(/^no type errors$/i).waitFor({ timeout: 90_000 });
});

test('as code, a main window keeps its designed size', async () => {
  const page = await open('playground/', fromRoot('tests/widgets/ui-form/fixtures/voyage.ui'));
  await button(page, 'Show as code').click();
  const box = await program(page).locator('body > .sk-main-window').boundingBox();
  expect([box.width, box.height]).toEqual([480, 520]);
});

test('the program that a form replaces is kept', async () => {
  const page = await open('course/03-layouts/', SETTINGS);
  await page.getByText('old-main.ts', { exact: true }).click();
  await expect.poll(() => page.locator('#pg-editor').innerText()).toContain('addField');
});

test('a broken file is named with its cause, and the program stays', async () => {
  const file = { name: 'cut.ui', mimeType: 'text/xml', buffer: Buffer.from('<ui><widget>') };
  const page = await open('course/03-layouts/', file);
  await page.getByText(/cut\.ui.*broken XML/).waitFor();
  await program(page).getByText('This way up').waitFor();
});

const formWith = (name, text) => ({
  name,
  mimeType: 'text/xml',
  buffer: Buffer.from(`<ui version="4.0"><class>Form</class><widget class="QWidget" name="Form">
<layout class="QVBoxLayout"><item><widget class="QLabel" name="label">
<property name="text"><string>${text}</string></property></widget></item></layout></widget></ui>`),
});

test('the form that was opened last runs, and Show as code writes over no code', async () => {
  const page = await open('playground/', formWith('a.ui', 'First form'));
  await shows(page, 'First form');
  await choose(page, 'Open a file', formWith('b.ui', 'Second form'));
  await shows(page, 'Second form');
  await choose(page, 'Open a file', formWith('a.ui', 'First form'));
  await shows(page, 'First form');

  await button(page, 'Show as code').click();
  await code(page).toContain('extends Widget');
  await append(page, "console.log('filled in');");
  await page.getByRole('tab', { name: 'a.ui' }).click();
  await button(page, 'Show as code').click();
  await notices(page).toMatch(/Wrote ui-a-2\.ts.*ui-a\.ts is as you left it/);
  await printed(page).toContain('filled in');
});
