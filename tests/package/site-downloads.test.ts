// What the built site hands out: its downloads, and the embed builder's address.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/serve.js';
import { base, cell, CLIPBOARD, host, pasted, property, visit } from './built-site.js';

async function download(page, name) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).click(),
  ]);
  return readFileSync(await file.path());
}

/** Puts files on a server of their own, and gives a page in a fresh profile to visit it with. */
async function ownSite(visitor, files) {
  const folder = mkdtempSync(join(host, 'own-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const [server, page] = [await serve(folder), await visitor.context().browser().newPage()];
  onTestFinished(() => page.close().then(() => server.close()));
  const missing = [];
  page.on('response', (response) => {
    if (!response.ok() && !response.url().endsWith('favicon.ico')) missing.push(response.url());
  });
  return { page, missing, goto: (route) => page.goto(server.url + route) };
}

async function copySnippet(page) {
  await page.getByRole('button', { name: 'Copy', exact: true }).click();
  await page.getByText('Copied').waitFor();
  return pasted(page);
}

test('the package is a download', async () => {
  const tar = gunzipSync(await download(await visit('download/'), /\.tgz$/)).toString('latin1');
  expect(tar).toContain('package/dist/types/src/index.d.ts');
});

test("Comet Quarry's zip plays on a server, by its own page and by the builder's HTML", async () => {
  const page = await visit('embed/?game=arkanoid-game&level=2', CLIPBOARD);
  await page.getByText('This game needs a web server').waitFor();
  const files = unzipSync(await download(page, 'comet-quarry.zip'));
  files['index.html'] = await copySnippet(page);
  for (const [route, level] of [
    ['comet-quarry/', 1],
    ['', 2],
  ]) {
    const own = await ownSite(page, files);
    await own.goto(route);
    await property(own.page, 'status', 'arkanoid-game').toBe('ready');
    await property(own.page, 'level', 'arkanoid-game').toBe(level);
    await own.page.locator('[part~=field]').click();
    await property(own.page, 'status', 'arkanoid-game').toBe('playing');
    await own.page.getByRole('button', { name: 'Menu' }).click();
    await own.page.getByRole('menuitem').first().waitFor();
    expect(own.missing).toEqual([]);
  }
});

test("Tiptoe's module script plays on a server, and fetches a feature from its folder", async () => {
  const page = await visit('embed/?difficulty=normal', CLIPBOARD);
  await page.getByLabel('Script', { exact: true }).selectOption({ label: 'Loads in parts' });
  const files = unzipSync(await download(page, 'tiptoe.zip'));
  const html = await copySnippet(page);
  expect(html).toMatch(/^<script type="module".*\n<mine-sweeper difficulty="normal">/);
  const own = await ownSite(page, { ...files, 'index.html': html });
  await own.goto('');
  await cell(own.page, 8, 8).click();
  await property(own.page, 'status', 'mine-sweeper').toBe('playing');
  await own.page.locator('mine-sweeper').evaluate((game) => game.hint());
  expect(own.missing).toEqual([]);
});

test('ui-form.min.js shows a form with the HTML beside it', async () => {
  const page = await visit('download/', CLIPBOARD);
  const script = await download(page, 'ui-form.min.js');
  await page.getByRole('button', { name: 'Copy' }).last().click();
  await page.getByText('Copied').waitFor();
  const own = await ownSite(page, {
    'index.html': await pasted(page),
    'ui-form.min.js': script,
    'settings.ui': `<ui version="4.0"><widget class="QWidget" name="Form"><widget class="QLabel" name="label">
      <property name="text"><string>From Designer</string></property></widget></widget></ui>`,
  });
  await own.goto('');
  await own.page.getByText('From Designer').waitFor({ state: 'attached' });
});

describe("the embed builder's address", () => {
  const option = (page, name) => page.locator('#options').getByLabel(name, { exact: true });

  test('gives the same form and HTML after Back, a reload and in another browser', async () => {
    const page = await visit('embed/', CLIPBOARD);
    await option(page, 'Difficulty').selectOption('Hard');
    await option(page, 'Theme').selectOption('Classic');
    await option(page, 'Seed').fill('a&b #ж');
    await option(page, 'No toolbar').check();
    async function expectChoices(page) {
      expect(await copySnippet(page)).toContain(
        '<mine-sweeper difficulty="hard" theme="classic" seed="a&#38;b #ж" no-toolbar>',
      );
      const shown = (name) => option(page, name).evaluate((list) => list.selectedOptions[0].text);
      expect([await shown('Difficulty'), await shown('Theme')]).toEqual(['Hard', 'Classic']);
      expect(await option(page, 'Seed').inputValue()).toBe('a&b #ж');
      expect(await option(page, 'No toolbar').isChecked()).toBe(true);
      await property(page, 'minesLeft', 'mine-sweeper').toBe(99);
    }
    const others = ['Manual', 'API', 'Download'];
    for (const name of others) {
      await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).click();
    }
    for (let i = 0; i < others.length; i++) await page.goBack();
    await expectChoices(page);
    await page.reload();
    await expectChoices(page);
    await expectChoices(await visit(page.url().slice(base.length), CLIPBOARD));
  });

  test('follows a change of game', async () => {
    const page = await visit('embed/?difficulty=hard');
    await option(page, 'Game').selectOption('Comet Quarry');
    await option(page, 'Start muted').check();
    expect(page.url()).toBe(`${base}embed/?game=arkanoid-game&muted`);
  });

  test('names a value that the form does not offer, and keeps the rest', async () => {
    const page = await visit('embed/?theme=pink&rows=5&onclick=x');
    await page.getByRole('alert').getByText('theme="pink"').waitFor();
    expect(await page.locator('#snippet').innerText()).toContain('<mine-sweeper rows="5">');
  });
});
