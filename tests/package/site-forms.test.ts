// Designer forms in the playground of the built site.
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { visit } from './built-site.js';

const SETTINGS = fromRoot('tests/widgets/ui-form/fixtures/settings.ui');
const program = (page) => page.frameLocator('.program');

async function open(route, file) {
  const page = await visit(route);
  await page.locator('#pg-stage[data-state=running]').waitFor();
  const chooser = page.waitForEvent('filechooser');
  await page.locator('#pg-open').click();
  await (await chooser).setFiles(file);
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
