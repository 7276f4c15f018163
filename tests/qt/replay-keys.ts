// Replays a recording of keys in Qt with real keys, in a page of Playwright or of Puppeteer. KEYS.md
// gives the format.
import { bundle } from '../support/bundle.js';

/** The script that the page needs, with the toolkit from its sources or from another entry. */
export const keysScript = (entry) =>
  bundle('tests/qt/keys-page.ts', { format: 'iife', alias: entry && { slotkit: entry } });

export const pressesOf = (steps) => steps.filter(({ op }) => op[0] === 'press');

/** Returns the presses of one case in the form of the recorded ones. */
export async function replayKeys(page, steps, watched) {
  const ops = steps.map(({ op }) => op).filter(([kind]) => kind === 'new' || kind === 'call');
  await page.evaluate((args) => window.bundled.start(...args), [ops, watched]);
  const presses = pressesOf(steps);
  for (const { op } of presses) {
    const keys = op[1].replace('Space', ' ').split('+');
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
  }
  const notes = await page.evaluate(() => window.bundled.finish());
  return notes.map((note, i) => ({ op: presses[i].op, ...note }));
}
