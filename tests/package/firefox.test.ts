import { expect, onTestFinished, test } from 'vitest';
import { cases, watched } from '../qt/keys.json';
import { keysScript, pressesOf, replayKeys } from '../qt/replay-keys.js';
import { firefoxPage } from '../support/firefox.js';
import { serve } from '../support/serve.js';
import { installed, packageJson, project, readInstalled } from './consumer.js';
import { pageOf, playToWin, TAG, WON } from './mine-game.js';

test('the mine game plays in Firefox, under a strict policy', async ({ skip }) => {
  const { page, errors } = await firefoxPage(skip);
  const folder = project('firefox', {
    'index.html': pageOf(`<script src="game.js"></script>${TAG}`),
    'game.js': readInstalled('dist/mine-sweeper.min.js'),
  });
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const server = await serve(folder, { 'content-security-policy': policy });
  onTestFinished(() => server.close());
  await page.goto(server.url);
  expect(await playToWin(page)).toMatch(WON);
  expect(errors).toEqual([]);
});

test('a sample of the keys recorded from Qt goes the same in Firefox', async ({ skip }) => {
  const { page, errors } = await firefoxPage(skip);
  await page.addScriptTag({
    content: await keysScript(installed(packageJson().exports['.'].default)),
  });
  for (const { name, steps } of cases.filter((one) => /-[01]$/.test(one.name))) {
    expect.soft(await replayKeys(page, steps, watched), name).toEqual(pressesOf(steps));
  }
  expect(errors).toEqual([]);
});
