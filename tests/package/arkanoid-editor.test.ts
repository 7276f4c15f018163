import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { serve } from '../support/serve.js';

const consumer = inject('consumer');
const root = join(consumer, 'editor');
const POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const PAGE = '<!doctype html><html lang="en"><meta charset="utf-8"><arkanoid-game></arkanoid-game>';
const EDITOR_CODE = /build-editor.*\.js/;

let browser, server;

beforeAll(async () => {
  mkdirSync(root, { recursive: true });
  const script = '<script src="/node_modules/slotkit/dist/arkanoid.min.js"></script>';
  writeFileSync(join(root, 'script.html'), PAGE + script);
  writeFileSync(join(root, 'index.html'), `${PAGE}<script type="module" src="./main.js"></script>`);
  writeFileSync(join(root, 'main.js'), "import 'slotkit/arkanoid';");
  await build({ root, base: './', configFile: false, logLevel: 'error' });
  browser = await launchChromium();
  server = await serve(consumer, { 'content-security-policy': POLICY });
});

afterAll(async () => {
  await browser.close();
  server.close();
});

describe.each([
  ['the script tag', 'editor/script.html'],
  ["a consumer's Vite build", 'editor/dist/'],
])('from %s', (_, path) => {
  async function visit() {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const [loaded, faults] = [[], []];
    page.on('request', (request) => loaded.push(request.url()));
    page.on('pageerror', (error) => faults.push(error.message));
    const click = async (...names) => {
      for (const name of names) {
        await page
          .getByRole(name === 'Level editor' ? 'menuitem' : 'button', { name, exact: true })
          .click();
      }
    };
    await page.goto(server.url + path);
    return { page, click, loaded, faults };
  }

  test('the editor loads on first use, and plays what is painted', async () => {
    const { page, click, loaded, faults } = await visit();
    await click('Menu');
    await page.getByRole('menuitem', { name: 'Level editor' }).waitFor();
    expect(loaded).not.toContainEqual(expect.stringMatching(EDITOR_CODE));
    await click('Level editor', 'explosive');
    expect(loaded).toContainEqual(expect.stringMatching(EDITOR_CODE));
    await page.getByLabel('Row 2, column 3: empty').click();
    await click('Check');
    await page.getByText('The bot cleared the level').waitFor();
    await click('Play-test');
    expect(await page.locator('dialog [part~=block]').getAttribute('data-kind')).toBe('explosive');
    expect(faults).toEqual([]);
  });

  test('a draft survives a reload, and a saved file opens again', async () => {
    const { page, click } = await visit();
    await click('Menu', 'Level editor');
    await page.getByLabel('Row 2, column 3: empty').click();
    await page.getByLabel('English name').fill('=Deep Pit');
    await page.getByLabel('Russian name').fill('Шурф');
    await page.reload();
    await click('Menu', 'Level editor');

    const [download] = await Promise.all([page.waitForEvent('download'), click('Save')]);
    const file = await download.path();
    expect(download.suggestedFilename()).toBe('deep-pit.csv');
    expect(readFileSync(file, 'utf8')).toMatch(
      /^\uFEFF.*\nLevelNameEn,'=Deep Pit,+\nLevelNameRu,Шурф,/,
    );

    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click('New', 'Open')]);
    await chooser.setFiles(file);
    await page.getByLabel('Row 2, column 3: green').waitFor();
    expect(await page.getByLabel('English name').inputValue()).toBe('=Deep Pit');
    expect(await page.getByRole('gridcell').count()).toBe(120);
  });

  test('if the editor cannot be fetched, the game says so', async () => {
    const { page, click } = await visit();
    await page.route(EDITOR_CODE, (route) => route.abort());
    await click('Menu', 'Level editor');
    await expect
      .poll(() => page.getByRole('alert').allInnerTexts())
      .toContainEqual(expect.stringContaining('could not be loaded'));
  });
});
