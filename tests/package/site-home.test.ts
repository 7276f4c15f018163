// The first page of the built site: its first screen, its keys and its options.
import { describe, expect, test } from 'vitest';
import { base, cell, isInSight, LAPTOP, PHONE, property, visit } from './built-site.js';

const clickBackground = (page) => page.mouse.click(4, 300);
const list = (page, name) => page.getByLabel(name, { exact: true });
const hasDifficultyList = (page, name) => page.locator('#game').getByLabel(name).waitFor();

describe.each([
  ['a laptop', LAPTOP],
  ['a phone', PHONE],
])('on %s', (_name, screen) => {
  test('the first screen has the game, and connections that run', async () => {
    const page = await visit('', screen);
    await cell(page, 8, 8).waitFor();
    for (const selector of ['#game', '#demo']) {
      expect(await isInSight(page.locator(selector)), selector).toBe(true);
    }
    const code = page.locator('#demo pre');
    expect(await code.innerText()).toContain("connect(bar, 'valueChanged', box, 'setValue');");
    expect(await code.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);

    const [bar, box] = ['slider', 'spinbutton'].map((role) =>
      page.locator('#demo').getByRole(role),
    );
    await bar.press('End');
    await expect.poll(() => box.inputValue()).toBe('99');
    await box.fill('');
    await page.keyboard.type('31\n');
    await expect.poll(() => bar.inputValue()).toBe('31');
    await property(page, 'value', '#demo sk-lcd-number').toBe(31);
    await property(page, 'minesLeft').toBe(10);
  });

  test('Page Down scrolls', async () => {
    const page = await visit('', screen);
    await cell(page, 8, 8).waitFor();
    await page.keyboard.press('PageDown');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(200);
  });
});

test('1, 2 and 3 start a game after a click on the background, at the same size too', async () => {
  const page = await visit('', LAPTOP);
  for (const [key, mines] of [
    ['3', 99],
    ['1', 10],
    ['2', 40],
    ['2', 40],
  ]) {
    await clickBackground(page);
    await page.keyboard.press(key);
    await property(page, 'minesLeft').toBe(mines);
    await property(page, 'status').toBe('ready');
    await cell(page, 4, 4).click();
    await property(page, 'status').toBe('playing');
  }
});

test('a digit that is typed into the search starts no game', async () => {
  const page = await visit('');
  await page.keyboard.type('/3');
  expect(await page.locator('#search-field').inputValue()).toBe('3');
  await property(page, 'minesLeft').toBe(10);
});

test.each([
  ['ru-RU', 'Сложность', 'ru'],
  ['de-DE', 'Difficulty', 'en'],
])('in a browser set to %s, the games say %s', async (locale, word, language) => {
  const page = await visit('', { locale });
  await hasDifficultyList(page, word);
  await property(page, 'theme').toBe('auto');
  await page.goto(`${base}comet-quarry/`);
  await property(page, 'lang').toBe(language);
});

test('a chosen theme and language keep the game, and last', async () => {
  const page = await visit('');
  await page.keyboard.press('2');
  await cell(page, 4, 4).click();
  await list(page, 'Theme').selectOption('Classic');
  await list(page, 'Language').selectOption('Русский');
  await hasDifficultyList(page, 'Сложность');
  await property(page, 'status').toBe('playing');
  await page.goto(`${base}comet-quarry/`);
  await property(page, 'lang').toBe('ru');
  await list(page, 'Language').selectOption('English');
  await page.goBack();
  await hasDifficultyList(page, 'Difficulty');
  await property(page, 'theme').toBe('classic');
  expect(await list(page, 'Language').inputValue()).toBe('en');
});

test('a stored choice of version 1 applies, and a damaged one does not', async () => {
  const stored = {
    'slotkit-site/theme': '{"version":1,"value":"dark"}',
    'slotkit-site/language': '{"version":1,"value":7}',
  };
  const page = await visit('', {}, (context) =>
    context.addInitScript(
      (stored) => origin !== 'null' && Object.assign(localStorage, stored),
      stored,
    ),
  );
  await property(page, 'theme').toBe('dark');
  await property(page, 'lang').toBe('en');
});

test("Comet Quarry's page opens with the whole game in sight, on a phone held either way", async () => {
  const page = await visit('comet-quarry/', { viewport: { width: 360, height: 640 } });
  await property(page, 'status').toBe('ready');
  const parts = [page.locator('[part~=paddle]'), page.getByRole('button', { name: 'New game' })];
  await expect.poll(() => Promise.all(parts.map(isInSight))).toEqual([true, true]);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => Promise.all(parts.map(isInSight))).toEqual([true, true]);
});
