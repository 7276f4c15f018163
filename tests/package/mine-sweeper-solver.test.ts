import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { project } from './consumer.js';
import { pageOf } from './mine-game.js';
import { SCRIPT, served, site } from './mine-site.js';

const TAG = '<mine-sweeper difficulty="normal" no-guess seed="tea" storage-key="k"></mine-sweeper>';
const policy = (text) => ({ 'content-security-policy': text });

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** Notes each result that a worker delivers. One that fails would be covered by the fallback. */
function countWorkerResults() {
  window.workerResults = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => 'result' in data && window.workerResults++);
    }
  };
}

/** Starts a no-guess game and follows five hints. Returns how many jobs a worker did. */
async function followHints(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(countWorkerResults);
  await page.goto(url);
  const game = page.locator('mine-sweeper');
  const read = (name) => game.evaluate((element, key) => element[key], name);
  await page.locator('[data-row="8"][data-col="8"]').click();
  await expect.poll(() => read('status')).toBe('playing');
  for (let i = 0; i < 5; i++) {
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.locator('[data-hint="safe"]').click();
  }
  const [position, workerResults] = [await read('position'), await page.evaluate('workerResults')];
  expect([await read('status'), errors]).toEqual(['playing', []]);

  await page.reload();
  await expect.poll(() => read('position')).toEqual(position);
  return workerResults;
}

test('the script thinks in a worker from a file', async () => {
  const folder = site('solver-file', SCRIPT + TAG);
  expect(await followHints(pathToFileURL(join(folder, 'index.html')).href)).toBe(6);
});

test('the script thinks in a worker from another origin', async () => {
  const other = await served(site('solver-cdn', ''));
  const folder = site('solver-host', `${TAG}<script src="${other}game.js"></script>`);
  expect(await followHints(await served(folder))).toBe(6);
});

test.each(["default-src 'self'", "default-src 'self'; require-trusted-types-for 'script'"])(
  'under %s it thinks on the main thread',
  async (text) => {
    const folder = site(`solver-policy-${text.length}`, SCRIPT + TAG);
    expect(await followHints(await served(folder, policy(text)))).toBe(0);
  },
);

async function bundled(name, options) {
  const root = project(name, {
    'index.html': pageOf(`<script type="module" src="./main.js"></script>${TAG}`),
    'main.js': "import 'slotkit/mine-sweeper';",
  });
  await build({ root, configFile: false, logLevel: 'error', build: options });
  return served(join(root, 'dist'));
}

test("the worker survives a page's own Vite build", async () => {
  expect(await followHints(await bundled('solver-vite'))).toBe(6);
});

test("a build that puts helpers outside the worker's script still thinks", async () => {
  expect(await followHints(await bundled('solver-old', { target: 'es2020' }))).toBe(0);
});
