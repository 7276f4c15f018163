import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { keysScript, pressesOf, replayKeys } from './replay-keys.js';

const file = process.env.QT_KEYS ?? new URL('keys.json', import.meta.url);
const { cases, watched } = JSON.parse(readFileSync(file, 'utf8'));
const errors = [];
let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ locale: 'en-US' });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addScriptTag({ content: await keysScript() });
}, 60_000);

afterAll(() => browser.close());

test.each(cases)('$name goes as in Qt', async ({ steps }) => {
  expect(await replayKeys(page, steps, watched)).toEqual(pressesOf(steps));
  expect(errors.splice(0)).toEqual([]);
});
