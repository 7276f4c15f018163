// The search of the built site.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { axeViolations } from './axe.js';
import { base, isInSight, PHONE, site, visit } from './built-site.js';

const hits = (page) => page.locator('#search').getByRole('option');
const status = (page) => expect.poll(() => page.locator('#search-status').innerText());

async function search(page, query) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(query);
  await hits(page).first().waitFor();
}

test.each([
  ['QPushButton', /In Slotkit: PushButton$/, 'api/slotkit/classes/PushButton.html'],
  ['qslider', /In Slotkit: Slider$/, 'api/slotkit/classes/Slider.html'],
  ['QObject', /In Slotkit: BaseObject$/, 'api/slotkit/classes/BaseObject.html'],
  ['QUiLoader', /In Slotkit: UiLoader/, 'api/slotkit/ui-form/classes/UiLoader.html'],
  ['QSize', /In Slotkit: { width, height }$/, 'api/slotkit/'],
  ['QTreeView', /Slotkit lacks it\. Use instead: .*ListView/, 'manual/qt-differences.html#'],
  ['tree view', /QTreeView/, 'manual/qt-differences.html#'],
  ['no-guess boards', /Manual/, 'manual/'],
  ['timers and queues', /Course/, 'course/06-timers-and-queues/'],
  ['flight bookr', /Example/, 'examples/flight-booker/'],
  ['deleteLater', /API/, 'api/slotkit/'],
])('%s finds its answer first, and Enter goes there', async (query, answer, route) => {
  const page = await visit('api/slotkit/classes/Timer.html');
  await search(page, query);
  expect(await hits(page).first().innerText()).toMatch(answer);
  await page.keyboard.press('Enter');
  await page.waitForURL((url) => url.href.startsWith(base + route) && !url.href.includes('Timer.'));
});

test('every entry leads to a page and an anchor that exist', () => {
  const read = (file) => readFileSync(join(site, file), 'utf8');
  const entries = JSON.parse(read('search.json'));
  expect(new Set(entries.map(({ kind }) => kind)).size).toBe(5);
  const dead = entries.filter(({ route }) => {
    const [file, anchor = 'content'] = route.split('#');
    return !read(file).includes(` id="${anchor}"`);
  });
  expect(dead).toEqual([]);
});

test("every class in the tables of Qt's names has an answer", () => {
  const tables = readFileSync(fromRoot('docs/qt-differences.md'), 'utf8').match(
    /^\| Qt .*(\n\|.*)+/gm,
  );
  const firstCells = tables.flatMap((table) => table.match(/^\|[^|]*/gm));
  const names = firstCells.join().match(/(?<=`)Q\w+(?=`)/g);
  const entries = JSON.parse(readFileSync(join(site, 'search.json'), 'utf8'));
  const answered = entries.filter(({ kind, text }) => kind === 'Qt name' && /: \S/.test(text));
  expect(names).toContain('QMdiArea');
  expect(names.filter((name) => !answered.some(({ title }) => title === name))).toEqual([]);
});

test('loads on first use, follows the arrows, and gives the focus back on Escape', async () => {
  const requests = [];
  const page = await visit('manual/', {}, (context) =>
    context.on('request', (request) => requests.push(request.url())),
  );
  await page.waitForLoadState('networkidle');
  expect(requests.join()).not.toMatch(/search\.json|results-/);
  await page.getByRole('button', { name: 'Search' }).press('Enter');
  await page.keyboard.type('layout');
  await hits(page).first().waitFor();
  expect(requests.join()).toMatch(/results-.*search\.json/);
  await page.keyboard.press('ArrowUp');
  expect(await hits(page).last().getAttribute('aria-selected')).toBe('true');
  expect(await isInSight(hits(page).last())).toBe(true);
  await page.keyboard.press('Escape');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('search-open');
});

test('fits a phone, passes axe, and closes for a section of the same page', async () => {
  const page = await visit('manual/qt-differences.html', { ...PHONE, hasTouch: true });
  await page.getByRole('button', { name: 'Search' }).tap();
  await page.keyboard.type('QTreeView');
  await hits(page).first().waitFor();
  expect(await isInSight(page.locator('#search'))).toBe(true);
  expect(await axeViolations(page)).toEqual([]);
  await hits(page).first().tap();
  await page.locator('#search').waitFor({ state: 'hidden' });
  await expect
    .poll(() => isInSight(page.locator('tr:target', { hasText: 'QTreeView' })))
    .toBe(true);
});

test('says that it could not load, tries again, and says that nothing matches', async () => {
  const page = await visit('');
  await page.route('**/search.json', (route) => route.abort(), { times: 1 });
  await page.keyboard.press('/');
  await status(page).toContain('could not be loaded');
  await page.keyboard.press('Escape');
  await page.keyboard.type('/<zzyzx>');
  await status(page).toContain('Nothing matches “<zzyzx>”');
});
