import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { installed, project } from './consumer.js';
import { clickCell, pageOf, playToWin, TAG, WON } from './mine-game.js';
import { SCRIPT, served, site } from './mine-site.js';

const STRICT = {
  'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
};

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** `problems` collects errors, warnings and breaches of the policy. */
async function open(url) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const [problems, requests] = [[], []];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (line) => line.location().url.endsWith('.ico') || problems.push(line.text()));
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, problems, requests };
}

async function expectToPlay({ page, problems }) {
  expect(await playToWin(page)).toMatch(WON);
  await page.getByRole('button', { name: 'Help' }).first().click();
  await page.getByRole('menuitem', { name: 'Help' }).click();
  await page.getByRole('dialog').waitFor();
  expect(problems).toEqual([]);
}

test('the ES entry plays in a bundled page, under a strict policy', async () => {
  const root = project('mines-module', {
    'index.html': pageOf(`<script type="module" src="./main.js"></script>${TAG}`),
    'main.js': "import 'slotkit/mine-sweeper';",
  });
  await build({ root, configFile: false, logLevel: 'error' });
  await expectToPlay(await open(await served(join(root, 'dist'), STRICT)));
});

test('the script plays from a file', async () => {
  const folder = site('mines-file', SCRIPT + TAG);
  await expectToPlay(await open(pathToFileURL(join(folder, 'index.html')).href));
});

test('the script plays from another origin', async () => {
  const other = await served(site('mines-cdn', ''));
  const folder = site('mines-host', `${TAG}<script src="${other}game.js"></script>`);
  await expectToPlay(await open(await served(folder)));
});

test('the module script fetches each feature on first use, from another origin and with a query', async () => {
  const folder = project('mines-web', { 'index.html': '' });
  cpSync(installed('dist/web'), folder, { recursive: true });
  const other = await served(folder, { 'access-control-allow-origin': '*' });
  const script = `<script type="module" src="${other}mine-sweeper.js?v=2"></script>`;
  const opened = await open(await served(site('mines-web-host', script + TAG)));
  const { page, requests } = opened;
  const fetched = () =>
    requests.filter((url) => url.startsWith(other)).map((url) => url.slice(other.length));
  const features = () =>
    fetched()
      .flatMap(
        (file) =>
          /^(dialogs|files|hints|menu|no-guess|records|replay|results|storage)-/.exec(file)?.[1] ??
          [],
      )
      .sort();
  await clickCell(page, 3, 4);
  expect(fetched()).toEqual(['mine-sweeper.js?v=2', expect.stringMatching(/^game-/)]);
  await clickCell(page, 0, 0);
  await page.getByText('There was a safe cell').waitFor();
  expect(features()).toEqual(['hints', 'results']);
  await page.keyboard.press('n');
  await expectToPlay(opened);
  expect(features()).toEqual(['dialogs', 'files', 'hints', 'menu', 'results']);
});

test('the script speaks Russian in a page that is not in UTF-8', async () => {
  const html = `<meta charset="windows-1251">${SCRIPT}<mine-sweeper lang="ru"></mine-sweeper>`;
  const folder = site('mines-encoding', '');
  writeFileSync(join(folder, 'index.html'), html);
  const { page } = await open(pathToFileURL(join(folder, 'index.html')).href);
  expect(await page.locator('[part=face] button').getAttribute('aria-label')).toBe('Новая игра');
});

test('the script plays when it is loaded twice', async () => {
  await expectToPlay(await open(await served(site('mines-twice', SCRIPT + TAG + SCRIPT))));
});

test('the script plays under a strict policy, and asks for nothing more', async () => {
  const url = await served(site('mines-strict', SCRIPT + TAG), STRICT);
  const opened = await open(url);
  await expectToPlay(opened);
  expect(opened.requests.filter((asked) => !asked.startsWith('blob:'))).toEqual([
    url,
    `${url}game.js`,
  ]);
});

test("the script adds no global name, and no style to the host's page", async () => {
  const url = await served(site('mines-clean', TAG));
  const { page } = await open(url);
  const traces = () =>
    page.evaluate(() => [Object.keys(window), document.adoptedStyleSheets.length]);
  const before = await traces();
  await page.addScriptTag({ url: 'game.js' });
  expect(await traces()).toEqual(before);
});

test('a game that is removed in mid-play is garbage collected', async () => {
  const { page } = await open(await served(site('mines-removed', SCRIPT + TAG)));
  await clickCell(page, 3, 4);
  await page.evaluate(() => {
    const game = document.querySelector('mine-sweeper');
    window.removed = new WeakRef(game);
    game.remove();
  });
  // The browser itself remembers what was last clicked, until the next click.
  await page.mouse.click(700, 600);
  const isAlive = async () => {
    await page.requestGC();
    return page.evaluate(() => window.removed.deref() !== undefined);
  };
  await expect.poll(isAlive).toBe(false);
});

test('storage recovers after a 503 of the later part, with the games that ended meanwhile', async () => {
  const tag = '<mine-sweeper difficulty="hard" storage-key="k"></mine-sweeper>';
  const root = project('mines-503', {
    'index.html': pageOf(`<script type="module" src="./main.js"></script>${tag}`),
    'main.js': "import 'slotkit/mine-sweeper';",
  });
  const output = { chunkFileNames: 'later-[hash].js' };
  await build({
    root,
    configFile: false,
    logLevel: 'error',
    build: { rolldownOptions: { output } },
  });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.route('**/later-*.js', (route) => route.fulfill({ status: 503 }));
  await page.goto(await served(join(root, 'dist')));
  const failure = page.locator('[part=message]', { hasText: 'could not be loaded' });
  await failure.waitFor();
  await page.locator('mine-sweeper').evaluate(async (game) => {
    for (let at = 0; game.status !== 'lost'; at++) game.reveal(Math.floor(at / 30), at % 30);
    await game.hint();
    game.newGame();
  });
  await page.unrouteAll();
  await clickCell(page, 8, 8);
  await failure.waitFor({ state: 'hidden' });
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).sort()))
    .toEqual(['k/mines/game', expect.stringContaining('k/mines/results/')]);
});

test('two real tabs each get their own game back on a reload', async () => {
  const tag = '<mine-sweeper difficulty="hard" storage-key="k"></mine-sweeper>';
  const url = await served(site('mines-tabs', SCRIPT + tag));
  const context = await browser.newContext();
  onTestFinished(() => context.close());
  const [a, b] = [await context.newPage(), await context.newPage()];
  const position = (page) => page.locator('mine-sweeper').evaluate((game) => game.position);
  await a.goto(url);
  await clickCell(a, 8, 8);
  await b.goto(url);
  await expect.poll(() => position(b)).toEqual(await position(a));
  await a.locator('[data-state=closed]').first().click({ button: 'right' });
  await b.getByRole('button', { name: 'New game' }).click();
  await clickCell(b, 2, 20);
  for (const page of [a, b]) {
    const before = await position(page);
    await page.reload();
    await expect.poll(() => position(page)).toEqual(before);
  }
});
