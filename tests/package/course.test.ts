// Follows the course as a new user does: with the packed package, and files copied off the pages.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { programs } from '../docs/lesson-programs.js';
import { launchChromium } from '../support/browser.js';
import { lessons } from '../support/lesson-quotes.js';
import { serve } from '../support/serve.js';
import { fromRoot } from '../support/sources.js';

const course = join(inject('consumer'), 'course');
let browser, server;

/** Saves each file that a page quotes, and returns their names. */
function copyFromPage(page, folder) {
  const markdown = readFileSync(fromRoot(`docs/lessons/${page}`), 'utf8');
  return [...markdown.matchAll(/^\[(.+)\]\(.+\)\n\n```\w+\n([^]*?)^```$/gm)].map(
    ([, name, code]) => {
      writeFileSync(join(folder, basename(name)), code);
      return name;
    },
  );
}

function typeErrors(folder) {
  const tsc = fromRoot('node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  return stdout + stderr;
}

const pages = [];

beforeAll(async () => {
  for (const lesson of lessons()) {
    const folder = join(course, lesson);
    mkdirSync(folder, { recursive: true });
    copyFromPage('README.md', folder);
    const html = readFileSync(join(folder, 'index.html'), 'utf8');
    for (const file of copyFromPage(`${lesson}/README.md`, folder)) {
      if (!/^(main|solution-\d)\.ts$/.test(file)) continue;
      const name = basename(file, '.ts');
      writeFileSync(join(folder, `${name}.html`), html.replace('main.ts', file));
      pages.push(`${lesson}/${name}`);
    }
  }
  copyFromPage('README.md', course);
  const input = pages.map((page) => join(course, `${page}.html`));
  await build({
    configFile: false,
    root: course,
    logLevel: 'error',
    build: { rolldownOptions: { input } },
  });
  server = await serve(join(course, 'dist'));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

test("the lessons and solutions pass the type check against the package's declarations", () => {
  expect(typeErrors(course)).toBe('');
});

test('the type check names a misspelt slot, as lesson 2 promises', () => {
  const folder = join(inject('consumer'), 'course-mistake');
  mkdirSync(folder);
  for (const page of ['README.md', '02-signals-and-slots/README.md']) copyFromPage(page, folder);
  const main = join(folder, 'main.ts');
  writeFileSync(main, readFileSync(main, 'utf8').replace("'setTarget'", "'setTraget'"));
  expect(typeErrors(folder)).toContain("Property 'setTraget' is missing in type 'Thermostat'");
});

test('every program and solution is played below', () => {
  expect(Object.keys(programs).sort()).toEqual(pages.sort());
});

describe.each(Object.entries(programs))('%s', (name, promises) => {
  test.each(Object.entries(promises))('%s', async (_promise, play) => {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`${server.url}${name}.html`);
    await play(page.locator('#program'), page);
    await page.close();
    expect(errors).toEqual([]);
  });
});
