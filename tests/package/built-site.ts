// Builds the site with its own command, once for all test files, and serves it under a sub-path
// with no CORS headers.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, vi } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { fromRoot } from '../../.build/sources.js';
import { serve } from '../support/serve.js';

export const host = join(inject('consumer'), 'host');
export const site = join(host, 'some/where');
export let base;
let browser, server;

/** Files run side by side. The one that makes the folder builds, and the others await its report. */
async function buildOnce() {
  const report = join(inject('consumer'), 'site-report');
  if (mkdirSync(host, { recursive: true })) {
    const { status, stdout, stderr } = spawnSync(`npm run site -- --outDir "${site}"`, {
      cwd: fromRoot(),
      // Vitest's NODE_ENV would make this a development build.
      env: { ...process.env, NODE_ENV: 'production' },
      shell: true,
    });
    writeFileSync(`${report}.part`, status === 0 ? '' : `It failed:\n${stdout}${stderr}`);
    renameSync(`${report}.part`, report);
  }
  await vi.waitUntil(() => existsSync(report), { timeout: 600_000, interval: 250 });
  expect(readFileSync(report, 'utf8'), "The site's build").toBe('');
}

beforeAll(async () => {
  await buildOnce();
  server = await serve(host);
  base = `${server.url}some/where/`;
  // A sandboxed frame gets its own process, as in desktop Chrome. The headless shell gives it none.
  browser = await launchChromium('--site-per-process');
}, 600_000);

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/**
 * Opens a page in a fresh profile, after `prepare` has had that profile. The test fails on an
 * error, a missing file or a request that leaves the site.
 */
export async function visit(route, options = {}, prepare = undefined) {
  const context = await browser.newContext(options);
  const problems = [];
  context.on('weberror', (thrown) => problems.push(thrown.error().message));
  context.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
  context.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(base))
      problems.push(request.url());
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(base + route);
  return page;
}
export const PHONE = { viewport: { width: 360, height: 740 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** An `expect` that waits on a property of an element. */
export const property = (page, name, selector = '#game') =>
  expect.poll(() => page.locator(selector).evaluate((element, name) => element[name], name));

export const cell = (page, row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`);

export const pasted = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Whether an element lies whole within the window. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, left, right, bottom, height } = element.getBoundingClientRect();
    return (
      height > 0 && top > -1 && left > -1 && right < innerWidth + 1 && bottom < innerHeight + 1
    );
  });
