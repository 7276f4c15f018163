import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { serve } from '../support/serve.js';
import { fromRoot } from '../../.build/sources.js';

const consumer = inject('consumer');
const dist = join(consumer, 'node_modules/slotkit/dist');
const site = join(consumer, 'arkanoid');
const GAME = '<arkanoid-game></arkanoid-game>';
const SCRIPT = '<script src="/node_modules/slotkit/dist/arkanoid.min.js"></script>';

const table = (top) => [top, ...Array(17).fill('.')];
const LBREAKOUT_SET = ['Level:', 'A. Miner', 'Pit', 'Bricks:', ...table('dd'), 'Bonus:']
  .concat(table('.'))
  .join('\n');

let browser, server, cdn;

beforeAll(async () => {
  browser = await launchChromium();
  server = await serve(consumer);
  cdn = await serve(dist, { 'access-control-allow-origin': '*' });
});

afterAll(async () => {
  await browser.close();
  server.close();
  cdn.close();
});

function write(path, content) {
  mkdirSync(join(site, path, '..'), { recursive: true });
  writeFileSync(join(site, path), content);
  return `arkanoid/${path}`;
}

const html = (body) => `<!doctype html><html lang="en"><meta charset="utf-8"><body>${body}`;

/** Opens a page and waits for its game. It notes the files that load, and all that goes wrong. */
async function open(url, options = {}) {
  const context = await browser.newContext(options);
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const [loaded, faults] = [[], []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    const isFavicon = message.location().url.endsWith('favicon.ico');
    if (message.type() === 'error' && !isFavicon) faults.push(message.text());
  });
  page.on('response', (response) => response.ok() && loaded.push(response.url()));
  await page.goto(url);
  const game = page.locator('arkanoid-game');
  await expect.poll(() => game.evaluate(({ status }) => status)).toBe('ready');
  return { page, game, loaded, faults };
}

const openHtml = (name, body, options) => open(server.url + write(name, html(body)), options);

/** Uses a level, pictures, the font, sounds and the later parts. */
async function useEverything({ page, game, loaded, faults }) {
  await page.getByText('Level 1 of 13').waitFor();
  await page.locator('[part~=field]').click();
  await game.getByRole('button', { name: 'Menu' }).click();
  await game.getByRole('menuitem', { name: 'About' }).click();
  await page.getByRole('dialog', { name: 'Comet Quarry' }).waitFor();
  await page.keyboard.press('Escape');
  await game.evaluate((element, set) => element.loadLevels(set), LBREAKOUT_SET);
  await page.getByText('by A. Miner').first().waitFor();
  for (const file of [/01.*\.csv/, /01.*\.svg/, /rocket.*\.svg/, /\.woff2/, /\.mp3/]) {
    await expect.poll(() => loaded).toContainEqual(expect.stringMatching(file));
  }
  expect(faults).toEqual([]);
}

test('the font and the sounds ship with their notices', () => {
  expect(readFileSync(join(dist, 'fonts/LICENSE.txt'), 'utf8')).toContain('SIL OPEN FONT LICENSE');
  expect(readFileSync(join(dist, 'sounds/LICENSE.txt'), 'utf8')).toContain('CC0');
});

test('the entry imports in bare Node', () => {
  const program = `console.log(Object.keys(await import('slotkit/arkanoid')).join())`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
    cwd: consumer,
  });
  expect(String(output).trim()).toBe('ArkanoidGame,SceneLoader');
});

test('the script finds all its files from another origin, and its parts only when used', async () => {
  const opened = await openHtml(
    'cdn.html',
    `${GAME}<script src="${cdn.url}arkanoid.min.js?v=1/2"></script>`,
  );
  expect(opened.loaded.filter((url) => /parts|mp3/.test(url))).toEqual([]);
  await useEverything(opened);
  for (const part of ['features', 'lbreakout-loader', 'speaker']) {
    expect(opened.loaded).toContainEqual(expect.stringContaining(`arkanoid-parts/${part}`));
  }
});

test("the script has defined its tag when the page's next script runs", async () => {
  const next = `<script>document.title = document.querySelector('arkanoid-game').status</script>`;
  const { page } = await openHtml('next.html', GAME + SCRIPT + next);
  expect(await page.title()).toBe('loading');
});

test('the later parts bring no second copy of the toolkit', () => {
  const hasWidget = (file) => /className=.Widget\b/.test(readFileSync(join(dist, file), 'utf8'));
  const parts = readdirSync(join(dist, 'arkanoid-parts')).map((name) => `arkanoid-parts/${name}`);
  expect(['arkanoid.min.js', ...parts].filter(hasWidget)).toEqual(['arkanoid.min.js']);
});

test('the script works under a strict Content-Security-Policy', async () => {
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const strict = await serve(consumer, { 'content-security-policy': policy });
  onTestFinished(() => strict.close());
  await useEverything(await open(strict.url + write('strict.html', html(SCRIPT + GAME))));
});

test('both games play on one page, even with a script loaded twice', async () => {
  const mines = `<mine-sweeper board="*../.../..."></mine-sweeper>
    <script src="${cdn.url}mine-sweeper.min.js"></script>`;
  const opened = await openHtml('both.html', mines + SCRIPT + GAME + SCRIPT);
  await useEverything(opened);
  await opened.page.locator('[data-row="2"][data-col="2"]').click();
  expect(await opened.page.locator('mine-sweeper').evaluate(({ status }) => status)).toBe('won');
});

test('the script adds no global name and no style sheet to its page', async () => {
  const remember = '<script>const before = new Set(Object.keys(window))</script>';
  const { page } = await openHtml('clean.html', remember + SCRIPT + GAME);
  const added = `[Object.keys(window).filter((name) => !before.has(name) && !/playwright/.test(name)),
    document.styleSheets.length + document.adoptedStyleSheets.length]`;
  expect(await page.evaluate(added)).toEqual([[], 0]);
});

test.each(['block', 'flex', 'grid', 'table'])(
  'in a %s parent, the game does not widen a page of 360 px',
  async (display) => {
    const body = `${SCRIPT}<div lang="ru" style="display: ${display}">${GAME}</div>`;
    const { page } = await openHtml('narrow.html', body, { viewport: { width: 360, height: 640 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await page.locator('[part~=field]').boundingBox()).width).toBeGreaterThan(250);
  },
);

test('on a phone held sideways, the whole game fits the screen', async () => {
  const viewport = { width: 740, height: 360 };
  const { page } = await openHtml('low.html', SCRIPT + GAME, { viewport });
  for (const element of [page.locator('[part~=field]'), page.getByText('New game')]) {
    const { y, height } = await element.boundingBox();
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  }
});

test('`assets` moves the levels, pictures, fonts and sounds', async () => {
  for (const folder of ['levels', 'pictures', 'fonts', 'sounds']) {
    cpSync(join(dist, folder), join(site, 'moved', folder), { recursive: true });
  }
  const game = '<arkanoid-game assets="moved"></arkanoid-game>';
  const opened = await openHtml('assets.html', SCRIPT + game);
  await useEverything(opened);
  expect(opened.loaded.filter((url) => !/\/moved\/|\.js$|\.html$/.test(url))).toEqual([]);
});

test("`levels` plays a page's own list, with files and backgrounds beside it", async () => {
  write('own/list.json', '\uFEFF["a.csv", { "file": "a.csv", "background": "sky.svg" }]');
  write('own/a.csv', 'LevelFileVersion,1\nLevelNameEn,Own Pit\ngreen');
  write('own/sky.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>');
  const game = '<arkanoid-game levels="own/list.json" level="2"></arkanoid-game>';
  const { page, loaded } = await openHtml('levels.html', SCRIPT + game);
  await page.getByText('Level 2 of 2').waitFor();
  await expect.poll(() => loaded).toContain(`${server.url}arkanoid/own/sky.svg`);
});

test('saves and settings made in two tabs all survive a reload', async () => {
  const { page } = await openHtml('tabs.html', SCRIPT + GAME);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText('Level 1 of 13').waitFor();
  const press = async (tab, ...names) => {
    for (const name of names) {
      const [button, item, choice] = ['button', 'menuitem', 'menuitemradio'].map((role) =>
        tab.getByRole(role, { name, exact: true }),
      );
      await button.or(item).or(choice).click();
    }
  };
  for (const tab of [page, other]) await press(tab, 'Menu', 'Saved games');
  for (const tab of [page, other]) await press(tab, 'Save this game', 'Close');
  await press(page, 'Sound');
  await press(other, 'Menu', 'Language', 'Русский');
  await page.reload();
  expect(await page.getByRole('button', { name: 'Звук' }).getAttribute('aria-pressed')).toBe(
    'false',
  );
  await press(page, 'Меню', 'Сохранённые игры');
  await expect
    .poll(() => page.getByRole('gridcell', { name: 'Первое наблюдение' }).count())
    .toBe(2);
});

test('after a 503, the menu and the sound load at the next try, and no URL is shown', async () => {
  const { page, loaded } = await openHtml('flaky.html', SCRIPT + GAME);
  await page.route('**/arkanoid-parts/*', (route) => route.fulfill({ status: 503 }));
  await page.getByRole('button', { name: 'Menu' }).click();
  const notice = page.getByRole('alert').filter({ hasText: 'could not be loaded' });
  expect(await notice.innerText()).not.toMatch(/http|fetch|\.js/i);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('menuitem', { name: 'About' }).waitFor();
  expect(await notice.count()).toBe(0);
  await expect.poll(() => loaded).toContainEqual(expect.stringContaining('.mp3'));
});

test('after a 503, the pictures load at the next launch', async () => {
  const { page } = await openHtml('pictures.html', SCRIPT + GAME);
  const refused = page.waitForResponse('**/pictures/laser.svg');
  await page.route('**/pictures/*', (route) => route.fulfill({ status: 503 }));
  await page.locator('[part=field]').click();
  await refused;
  await page.keyboard.press('p');
  await page.unrouteAll();
  const again = page.waitForResponse('**/pictures/laser.svg');
  await page.keyboard.press('p');
  expect((await again).status()).toBe(200);
});

const APP = `
  import { SceneLoader } from 'slotkit/arkanoid';

  class GeodeLoader extends SceneLoader {
    blockKinds() {
      return { ...super.blockKinds(), geode: { hits: 4, color: 'orchid' } };
    }
  }
  document.querySelector('arkanoid-game').sceneLoader = new GeodeLoader();
`;

function writeApp() {
  write('app/main.js', APP);
  write('app/index.html', html(`${GAME}<script type="module" src="./main.js"></script>`));
  return { root: join(site, 'app'), configFile: false, logLevel: 'error' };
}

test("a consumer's Vite build takes every file along, and its SceneLoader adds a block", async () => {
  await build(writeApp());
  const built = await serve(join(site, 'app/dist'));
  onTestFinished(() => built.close());
  const opened = await open(built.url);
  await useEverything(opened);
  await opened.game.evaluate((game) => game.loadLevels('LevelFileVersion,1\nGeode,geode'));
  expect(await opened.page.locator('[part~=block][data-kind=geode]').count()).toBe(2);
});

test("a consumer's Vite build works under a sub-path", async () => {
  await build({ ...writeApp(), base: './' });
  await useEverything(await open(`${server.url}arkanoid/app/dist/`));
});

test("a consumer's Vite dev server finds every file", async () => {
  const options = { host: '127.0.0.1', port: 0, fs: { allow: [consumer] } };
  const dev = await (await createServer({ ...writeApp(), server: options })).listen();
  onTestFinished(() => dev.close());
  await useEverything(await open(dev.resolvedUrls.local[0]));
});

test('our static site finds every file under a sub-path', async () => {
  await build({
    configFile: fromRoot('docs/site/vite.config.js'),
    logLevel: 'error',
    build: { outDir: join(site, 'static'), emptyOutDir: true },
  });
  await useEverything(await open(`${server.url}arkanoid/static/comet-quarry/`));
});

test('a page opened as a file says that the whole game needs a web server', async () => {
  const script = `<script src="${pathToFileURL(join(dist, 'arkanoid.min.js'))}"></script>`;
  const path = join(consumer, write('as-file.html', html(script + GAME)));
  const { page } = await open(pathToFileURL(path).href);
  await page.getByText(/list of levels.*web server/).waitFor();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByText(/part of the game.*web server/).waitFor();

  const game = page.locator('arkanoid-game');
  await game.evaluate((element) => element.findChild('play').game.award('score50'));
  page.on('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'New game' }).click();
  await expect.poll(() => game.evaluate(({ score }) => score)).toBe(0);
});
