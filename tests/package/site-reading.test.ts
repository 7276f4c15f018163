// Reads the built site: its menus, diagrams, tables and listings.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { pagesOf } from '../support/site-links.js';
import { base, CLIPBOARD, LAPTOP, pasted, PHONE, site, visit } from './built-site.js';

const html = (route) => readFileSync(join(site, route), 'utf8');
const overflows = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));

test("the manual's contents lead to each of its pages", async () => {
  const page = await visit('manual/', LAPTOP);
  const links = await page.locator('.sidebar a').evaluateAll((all) => all.map(({ href }) => href));
  const names = readdirSync(fromRoot('docs')).filter((name) => name.endsWith('.md'));
  expect(links).toEqual(
    expect.arrayContaining(names.map((name) => `${base}manual/${name.replace(/md$/, 'html')}`)),
  );
});

test("a phone has the site's links in a menu", async () => {
  const page = await visit('', { ...PHONE, hasTouch: true });
  for (const name of ['Examples', 'Playground']) {
    await page.locator('.site-header').getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name }).tap();
    await page.waitForURL(`${base}${name.toLowerCase()}/`);
  }
});

test('every diagram is whole at 1280 px', async () => {
  const routes = pagesOf(site).filter((route) => html(route).includes('<figure class="diagram"'));
  expect(routes).toContain('manual/architecture.html');
  for (const route of routes) {
    const page = await visit(route, LAPTOP);
    await page.waitForFunction(() => !document.querySelector('.diagram:not(:has(button))'));
    expect(new Set(await overflows(page, '.diagram')), route).toEqual(new Set([0]));
  }
});

test('a diagram that had to shrink can be seen at its full size', async () => {
  const page = await visit('manual/wiring.html', PHONE);
  const button = page.getByRole('button', { name: 'Full size' });
  await button.click();
  expect((await overflows(page, '.diagram'))[0]).toBeGreaterThan(300);
  await button.click();
  expect(await overflows(page, '.diagram')).toEqual([0]);
});

test.each([
  ['manual/qt-differences.html', 360, PHONE],
  ['manual/qt-differences.html', 1280, LAPTOP],
  ['manual/architecture.html', 360, PHONE],
  ['manual/controls.html', 360, PHONE],
  ['manual/performance.html', 360, PHONE],
  ['manual/performance.html', 1280, LAPTOP],
  ['manual/architecture.html', 1280, LAPTOP],
])('the tables of %s show every column at %i px', async (route, _width, screen) => {
  const page = await visit(route, screen);
  expect(new Set(await overflows(page, '.table, td'))).toEqual(new Set([0]));
});

test('a figure in a table stays on one line', async () => {
  const page = await visit('manual/performance.html', { viewport: { width: 1000, height: 800 } });
  const figures = page.locator('td[style]:not(:has(*))');
  expect(await figures.count()).toBeGreaterThan(0);
  const broken = await figures.evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const text = new Range();
      text.selectNodeContents(cell);
      return text.getClientRects().length > 1 ? [cell.textContent] : [];
    }),
  );
  expect(broken).toEqual([]);
});

test('the stacked cells of a table on a phone share one edge', async () => {
  const page = await visit('manual/performance.html', PHONE);
  const aligns = await page
    .locator('td[data-label]')
    .evaluateAll((cells) => cells.map((cell) => getComputedStyle(cell).textAlign));
  expect(new Set(aligns)).toEqual(new Set(['left']));
});

test('every listing has a Copy button', () => {
  const count = (route, text) => html(route).split(text).length;
  const lacking = pagesOf(site).filter(
    (route) => count(route, '<pre tabindex="0">') !== count(route, 'class="quiet copy"'),
  );
  expect(lacking).toEqual([]);
});

test("Copy gives a listing's own text", async () => {
  const page = await visit('course/02-signals-and-slots/', CLIPBOARD);
  await page.locator('.listing[data-file="main.ts"]').getByRole('button').click();
  await page.getByText('Copied').waitFor();
  const file = readFileSync(fromRoot('docs/lessons/02-signals-and-slots/main.ts'), 'utf8');
  expect(await pasted(page)).toBe(file);
});

test('where the browser refuses to copy, Copy selects the text', async () => {
  const page = await visit('manual/controls.html');
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('button', { name: 'Copy' }).first().click();
  await page.getByText('Press Ctrl+C').waitFor();
  expect(await page.evaluate(() => String(getSelection()))).toContain('new FormLayout(panel)');
});
