import puppeteer from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { findProgram } from '../../.build/browser.js';

/** A page of Firefox until this test ends. Without Firefox the test is skipped, except in CI. */
export async function firefoxPage(skip) {
  const executablePath = findProgram('firefox-esr', 'firefox');
  skip(!executablePath && !process.env.CI, 'Firefox is not installed.');
  expect(executablePath, 'CI must have Firefox').toBeDefined();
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
  return { page, errors };
}
