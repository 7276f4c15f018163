import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { keysScript, pressesOf, replayKeys } from './replay-keys.js';

const file = process.env.QT_KEYS ?? new URL('keys.json', import.meta.url);
const { cases, watched } = JSON.parse(readFileSync(file, 'utf8'));
/** The first press of a case that goes otherwise here. KEYS.md gives the reasons. */
const DIFFERENCES = process.env.QT_KEYS ? {} : { 'form-2': 1, 'form-9': 1, 'form-14': 6 };
const errors = [];
let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ locale: 'en-US' });
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addScriptTag({ content: await keysScript() });
}, 60_000);

afterAll(() => browser.close());

test.each(cases)('$name goes as in Qt', async ({ name, steps }) => {
  const [ours, qt] = [await replayKeys(page, steps, watched), pressesOf(steps)];
  const end = DIFFERENCES[name];
  expect(ours.slice(0, end)).toEqual(qt.slice(0, end));
  if (end) expect(ours[end]).not.toEqual(qt[end]);
  expect(errors.splice(0)).toEqual([]);
});
