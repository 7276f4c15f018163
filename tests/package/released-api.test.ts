// Whatever the last release had, the package still has, or its changelog lists as a break.
import { readFileSync } from 'node:fs';
import { expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { serve } from '../support/serve.js';
import { installed, project, readInstalled } from './consumer.js';
import { publicApi } from './public-api.js';
import { unlistedRemovals } from './removals.js';

const released = readFileSync(new URL('fixtures/released-api.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

test('no released export, member, argument, attribute, event or CSS property goes unlisted', async () => {
  const current = await publicApi(installed());
  const unlisted = unlistedRemovals(released, current, readInstalled('CHANGELOG.md'));
  const advice = `Bring these back, or list each with its upgrade step in the first "## " section of CHANGELOG.md: \`${unlisted.join('`, `')}\``;
  expect(unlisted, advice).toEqual([]);
});

const PAGE = `<!doctype html><html lang="en">
  <script src="/node_modules/slotkit/dist/mine-sweeper.min.js"></script>
  <script src="/node_modules/slotkit/dist/arkanoid.min.js"></script>
  <mine-sweeper board="*.*../...../*..../....."></mine-sweeper><arkanoid-game></arkanoid-game>`;

test('the released parts are in the games as they are played', async () => {
  project('parts', { 'index.html': PAGE });
  const [browser, server] = [await launchChromium(), await serve(inject('consumer'))];
  onTestFinished(() => Promise.all([browser.close(), server.close()]));
  const page = await browser.newPage();
  await page.goto(`${server.url}parts/`);
  await page.locator('mine-sweeper').evaluate(async (game) => {
    game.reveal(3, 4);
    await game.hint();
    game.reveal(0, 0);
  });
  const parts = released.flatMap((name) => {
    const [, tag, part] = /^<(mine-sweeper|arkanoid-game)> cssParts (.+)/.exec(name) ?? [];
    // A prize has to be earned, which the tests of the game itself do.
    return part && part !== 'prize' ? `${tag} [part~=${part}]` : [];
  });
  const missing = async () => {
    const counts = await Promise.all(parts.map((part) => page.locator(part).count()));
    return parts.filter((_, i) => counts[i] === 0);
  };
  expect(parts).toHaveLength(15);
  await expect.poll(missing).toEqual([]);
});
