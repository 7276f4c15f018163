import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { serve } from '../support/serve.js';

const POLICY = "default-src 'self'; require-trusted-types-for 'script'";
const TAGS =
  '<mine-sweeper id="game" seed="a"></mine-sweeper><signal-inspector for="game"></signal-inspector>';

let browser;
let server;

beforeAll(async () => {
  browser = await launchChromium();
  server = await serve(inject('consumer'), { 'content-security-policy': POLICY });
});

afterAll(async () => {
  await browser.close();
  server.close();
});

/** Builds a minified page from the installed package, as a user would, and opens it. */
async function openApp(name, source, head = '') {
  const root = join(inject('consumer'), name);
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, 'main.js'), source);
  writeFileSync(
    join(root, 'index.html'),
    `<!doctype html><html lang="en">${head}<script type="module" src="./main.js"></script>${TAGS}`,
  );
  await build({ root, base: './', configFile: false, logLevel: 'error' });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on(
    'console',
    (line) => /Security Policy|Trusted/.test(line.text()) && errors.push(line.text()),
  );
  await page.goto(`${server.url}${name}/dist/`);
  return { page, errors };
}

test('names stay readable in a minified build, under a strict security policy', async () => {
  const { page, errors } = await openApp(
    'inspector-minified',
    "import 'slotkit/inspector'; import 'slotkit/mine-sweeper';",
  );
  await page.locator('[data-row="4"][data-col="4"]').click();
  await expect
    .poll(async () => (await page.locator('[part~=emission]').allTextContents()).join('\n'))
    .toMatch(/Cell\.clicked\(.*GameController\.reveal[^]*cellsChanged.*Board\.updateCells/);
  const mermaid = await page.locator('signal-inspector').evaluate((element) => element.toMermaid());
  // What a minifier leaves of a name: one or two characters.
  expect(mermaid).not.toMatch(/(\["|: )[\w$]{1,2}[ "]/);
  expect(errors).toEqual([]);
});

test('it says so when the game comes from the classic script', async () => {
  const { page } = await openApp(
    'inspector-other-copy',
    "import 'slotkit/inspector';",
    '<script vite-ignore src="/node_modules/slotkit/dist/mine-sweeper.min.js"></script>',
  );
  await expect
    .poll(() => page.locator('signal-inspector [role=status]:visible').textContent())
    .toContain('another copy of the toolkit');
});
