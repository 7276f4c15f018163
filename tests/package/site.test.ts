// Visits the built site.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { examples, lessons } from '../../docs/site/generator/programs.js';

import { brokenLinks, pagesOf } from '../support/site-links.js';
import { fromRoot } from '../../.build/sources.js';
import { axeViolations } from './axe.js';
import { base, cell, CLIPBOARD, host, pasted, PHONE, property, site, visit } from './built-site.js';

const manual = readdirSync(fromRoot('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `manual/${name.replace(/md$/, 'html')}`);

const emissions = (page) => expect.poll(() => page.locator('[part~=emission]').allTextContents());

test("every link and anchor leads somewhere, the README's included", () => {
  expect(pagesOf(site)).toEqual(expect.arrayContaining(['manual/index.html', ...manual]));
  expect(brokenLinks(site)).toEqual([]);
});

test("the changelog is a page of the manual's contents", () => {
  const read = (name) => readFileSync(join(site, 'manual', name), 'utf8');
  expect(read('index.html')).toMatch(/href="[^"]*changelog\.html"/);
  expect(read('changelog.html')).toMatch(/<h1[^>]*>Changelog/);
});

test('the API reference covers every entry of the package', () => {
  const { exports } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((name) => exports[name].types);
  expect(pagesOf(site)).toEqual(
    expect.arrayContaining(entries.map((name) => `api/slotkit${name.slice(1)}/index.html`)),
  );
  expect(readFileSync(join(site, 'api/slotkit/classes/Widget.html'), 'utf8')).toContain(
    'id="deletelater"',
  );
});

test.each([
  ['slotkit', 'index.js'],
  ['slotkit/ui-form', 'ui-form.js'],
])('the API reference has a page for each export of %s', async (entry, file) => {
  const names = Object.keys(await import(pathToFileURL(fromRoot(`dist/${file}`)).href));
  const pages = pagesOf(site).filter(
    (page) => posix.dirname(posix.dirname(page)) === `api/${entry}`,
  );
  expect(pages.map((page) => posix.basename(page, '.html'))).toEqual(expect.arrayContaining(names));
});

test('the API reference lists a getter under the class that declares it', () => {
  const page = (name) => readFileSync(join(site, `api/slotkit/classes/${name}.html`), 'utf8');
  expect(page('Widget')).toContain('id="width"');
  expect(page('Slider')).not.toContain('id="width"');
});

describe('the first page', () => {
  test('hears its keys on load, and plays a move', async () => {
    const page = await visit('');
    await page.keyboard.press('2');
    await property(page, 'minesLeft').toBe(40);
    await cell(page, 8, 8).click();
    await property(page, 'status').toBe('playing');
  });

  test('keeps the game over a reload', async () => {
    const page = await visit('');
    await page.keyboard.press('2');
    await cell(page, 8, 8).click();
    await property(page, 'status').toBe('playing');
    await page.reload();
    await property(page, 'status').toMatch(/playing|paused/);
  });

  test('offers to reopen a closed game', async () => {
    const page = await visit('');
    await page.locator('#game').getByRole('button', { name: /close/i }).click();
    await property(page, 'hidden').toBe(true);
    await page.getByRole('button', { name: 'Reopen the game' }).click();
    await page.keyboard.press('3');
    await property(page, 'minesLeft').toBe(99);
    expect(await page.locator('#reopen').isVisible()).toBe(false);
  });

  test('opens a shared board on load, and another when the link changes', async () => {
    const page = await visit('#board=*.../..../...*');
    await property(page, 'position').toEqual(['....', '....', '....']);
    expect(await page.locator('#game').getAttribute('share-url')).toBe(base);
    await page.goto(`${base}#board=%2A..%2F...`);
    await property(page, 'position').toEqual(['...', '...']);
    await cell(page, 0, 0).click();
    await property(page, 'status').toBe('lost');
  });

  test('opens a shared board although another game is saved', async () => {
    const page = await visit('');
    await page.keyboard.press('2');
    await cell(page, 8, 8).click();
    await property(page, 'status').toBe('playing');
    await page.goto(`${base}course/`);
    await page.goto(`${base}#board=*../...`);
    await page.waitForLoadState('networkidle');
    await property(page, 'position').toEqual(['...', '...']);
  });

  test('keeps the game that follows a shared board through a reload', async () => {
    const page = await visit('#board=*../...');
    await property(page, 'minesLeft').toBe(1);
    await page.keyboard.press('2');
    await cell(page, 8, 8).click();
    await page.waitForFunction(() => Object.keys(localStorage).join().includes('/mines/game'));
    await page.reload();
    await property(page, 'status').toBe('paused');
    await property(page, 'rows').toBe(16);
  });

  test('has a link in the address only while its board is in play', async () => {
    const page = await visit('#board=*../...');
    await property(page, 'cols').toBe(3);
    await page.getByRole('grid').evaluate((grid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['*...\n....'], 'board.txt'));
      grid.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true }));
    });
    await page.waitForURL(base);
    await page.getByRole('button', { name: 'New game' }).click();
    await page.waitForURL(({ hash }) => hash === '#board=*../...');
  });

  test('leaves a shared board on Back', async () => {
    const page = await visit('');
    await page.goto(`${base}#board=*../...`);
    await property(page, 'minesLeft').toBe(1);
    await page.goBack();
    await property(page, 'minesLeft').toBe(10);
  });

  test("keeps the player's own game through a link, good or broken", async () => {
    const page = await visit('');
    await page.keyboard.press('3');
    await cell(page, 8, 8).click();
    const position = await page.locator('#game').evaluate((game) => game.position);
    await page.goto(`${base}#board=*..../...../....*@0,4`);
    await property(page, 'position').toEqual(['.1000', '11011', '0001.']);
    await page.goto(`${base}#board=*../..`);
    await page.getByRole('alert').getByText('Row 2 has 2 cells').waitFor();
    await page.goto(base);
    await property(page, 'position').toEqual(position);
  });

  test('says that a link is broken, and still offers a game', async () => {
    const page = await visit('#board=%E0%A4%A/hello');
    await page.getByRole('alert').getByText('This link is broken').waitFor();
    await property(page, 'minesLeft').toBe(10);
  });

  test('has a switch that opens and removes the inspector', async () => {
    const page = await visit('');
    await page.getByRole('switch', { name: 'Signal inspector' }).check();
    await page.locator('signal-inspector').getByText('GameController').first().waitFor();
    await cell(page, 4, 4).click();
    await emissions(page).toContainEqual(expect.stringMatching(/clicked.*reveal/s));
    await page.getByRole('switch', { name: 'Signal inspector' }).uncheck();
    expect(await page.locator('signal-inspector').count()).toBe(0);
  });
});

describe('the embed builder', () => {
  const option = (page, name) => page.locator('#options').getByLabel(name, { exact: true });

  test('previews the options, and gives HTML and a script that make the same game', async () => {
    const page = await visit('embed/', { permissions: ['clipboard-read', 'clipboard-write'] });
    await option(page, 'Rows').fill('5');
    await option(page, 'Mines').fill('7');
    await option(page, 'Seed').fill('"a" & <b>');
    await option(page, 'No toolbar').check();
    await property(page, 'minesLeft', 'mine-sweeper').toBe(7);
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByText('Copied').waitFor();

    const [script] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'mine-sweeper.min.js' }).click(),
    ]);
    await script.saveAs(join(host, script.suggestedFilename()));
    const file = join(host, 'embedded.html');
    writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
    await page.goto(pathToFileURL(file).href);
    await property(page, 'position', 'mine-sweeper').toHaveLength(5);
    await property(page, 'seed', 'mine-sweeper').toBe('"a" & <b>');
    await property(page, 'noToolbar', 'mine-sweeper').toBe(true);
  });

  test('says what is wrong with a value, and never copies it', async () => {
    const page = await visit('embed/?cols=7', CLIPBOARD);
    await option(page, 'Rows').fill('abc');
    await page.getByRole('button', { name: 'Copy', exact: true }).click();
    await page.getByText('Copied').waitFor();
    expect(await pasted(page)).toContain('<mine-sweeper cols="7">');
    expect(await page.locator('#problem').textContent()).toMatch(/rows="abc".*left out/);
    await option(page, 'Rows').fill('4');
    await expect.poll(() => page.locator('#problem').textContent()).toBe('');
    expect(await page.locator('#snippet').textContent()).toContain('rows="4"');
  });

  test('offers the brick breaker too', async () => {
    const page = await visit('embed/');
    await option(page, 'Game').selectOption({ label: 'Comet Quarry' });
    await option(page, 'First level').fill('3');
    await property(page, 'level', 'arkanoid-game').toBe(3);
    expect(await page.locator('#snippet').textContent()).toContain('<arkanoid-game level="3">');
  });
});

test('Comet Quarry loads its levels and launches the ball', async () => {
  const page = await visit('comet-quarry/');
  await property(page, 'status').toBe('ready');
  await page.keyboard.press('Space');
  await property(page, 'status').toBe('playing');
});

test("a lesson runs beside an inspector that knows its classes' names", async () => {
  const frame = (await visit('course/02-signals-and-slots/')).frameLocator('.program');
  await frame.getByRole('button', { name: 'Night', exact: true }).click();
  await emissions(frame).toContainEqual(
    expect.stringMatching(/Thermostat.*targetChanged.*display/s),
  );
});

test('a solution runs from its lesson', async () => {
  const page = await visit('course/02-signals-and-slots/');
  await page.getByText('Solution 1').click();
  await page.locator('details[open]').getByRole('link', { name: 'Run' }).click();
  await page.frameLocator('.program').getByText('70 °F').waitFor();
  await page.goto(`${base}course/02-signals-and-slots/solution-1.html`);
  await expect.poll(() => page.locator('[data-sk-window]').innerText()).toContain('70 °F');
});

const phone = { colorScheme: 'dark', ...PHONE };
const desktop = { colorScheme: 'light', viewport: { width: 1280, height: 900 } };
const samples = [
  ...['', 'embed/', 'comet-quarry/', 'course/', 'course/02-signals-and-slots/', 'manual/'],
  ...['download/', 'examples/', 'playground/', 'course/03-layouts/embed.html'],
  ...['api/', 'api/slotkit/classes/Timer.html', 'course/14-mine-game/solution-1.html'],
];
const others = [...manual, ...[...lessons(), ...examples()].map(({ id }) => `${id}/`)];

test.each([
  ...samples.map((route) => [route, 'a light desktop', desktop]),
  ...[...new Set([...samples, ...others])].map((route) => [route, 'a dark phone', phone]),
])('/%s draws its diagrams, fits and passes axe on %s', async (route, _screen, options) => {
  const page = await visit(route, options);
  await expect.poll(() => page.locator('.diagram:not(:has(button))').count()).toBe(0);
  await page.waitForLoadState('networkidle');
  for (const frame of page.frames()) {
    expect(await frame.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
  // The rule `region` does not follow the `aria-owns` by which a program's page claims its window.
  const isMisjudged = (found) => route.includes('solution-') && found.startsWith('region:');
  expect((await axeViolations(page)).filter((found) => !isMisjudged(found))).toEqual([]);
});

test('axe finds one faint text among many of its kind', async () => {
  const page = await visit('manual/controls.html');
  await page
    .locator('td code')
    .last()
    .evaluate(({ style }) => (style.color = '#ccc'));
  expect(await axeViolations(page)).toEqual([expect.stringMatching(/^color-contrast: <code/)]);
});

test('the footer disowns Qt and Taito', async () => {
  const page = await visit('');
  expect(await page.locator('.site-footer').innerText()).toContain(
    'not affiliated with Qt or Taito',
  );
});
