import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../support/browser.js';
import { serve } from '../support/serve.js';
import { project, readInstalled } from './consumer.js';
import { pageOf, playToWin, TAG, WON } from './mine-game.js';

test('the mine game plays in Firefox, under a strict policy', async ({ skip }) => {
  const executablePath = findProgram('firefox-esr', 'firefox');
  skip(!executablePath && !process.env.CI, 'Firefox is not installed.');
  expect(executablePath, 'CI must have Firefox').toBeDefined();

  const folder = project('firefox', {
    'index.html': pageOf(`<script src="game.js"></script>${TAG}`),
    'game.js': readInstalled('dist/mine-sweeper.min.js'),
  });
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const server = await serve(folder, { 'content-security-policy': policy });
  onTestFinished(() => server.close());
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    // It looks up no names, so that Firefox's own services reach no other machine.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(server.url);
  expect(await playToWin(page)).toMatch(WON);
  expect(errors).toEqual([]);
});
