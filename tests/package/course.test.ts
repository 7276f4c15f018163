// Follows the course as a new user does: with the packed package, in a downloaded project, and with
// files copied off the pages.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync } from 'fflate';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { zipProject } from '../../docs/site/playground/work/project.js';
import { exercises } from '../docs/lesson-answers/exercises.js';
import { programs } from '../docs/lesson-programs.js';
import { launchChromium } from '../../.build/browser.js';
import { lessons } from '../support/lesson-quotes.js';
import { serve } from '../support/serve.js';
import { fromRoot } from '../../.build/sources.js';

const course = join(inject('consumer'), 'course');
let browser, server;

/**
 * Unpacks an empty project into `folder`, and saves the files that the lesson quotes in it. A
 * solution is pasted at the end of a copy of `main.ts`.
 */
function setUp(lesson, folder) {
  const tarball = { name: 'slotkit.tgz', bytes: new Uint8Array() };
  const entries = unzipSync(zipProject('project', { files: {}, entry: 'main.ts' }, {}, tarball));
  mkdirSync(join(folder, 'src'), { recursive: true });
  for (const [path, bytes] of Object.entries(entries)) {
    if (!path.endsWith('/')) writeFileSync(join(folder, basename(path)), bytes);
  }
  // Vitest empties the style sheets that modules import.
  copyFileSync(fromRoot('docs/site/playground/frame/stage.css'), join(folder, 'style.css'));
  const source = fromRoot(`docs/lessons/${lesson}`);
  for (const form of readdirSync(source).filter((name) => name.endsWith('.ui'))) {
    copyFileSync(join(source, form), join(folder, 'src', form));
  }
  const markdown = readFileSync(join(source, 'README.md'), 'utf8');
  return [...markdown.matchAll(/^\[(.+)\]\(.+\)\n\n```\w+\n([^]*?)^```$/gm)].map(
    ([, name, code]) => {
      const above = name.startsWith('solution') ? readFileSync(join(folder, 'src/main.ts')) : '';
      writeFileSync(join(folder, 'src', name), above + code);
      return name;
    },
  );
}

function typeErrors(folder) {
  const tsc = fromRoot('node_modules/typescript/bin/tsc');
  // The project would have installed Vite, whose types it names.
  const args = [tsc, '-p', folder, '--typeRoots', fromRoot('node_modules')];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return stdout + stderr;
}

const pages = [];

beforeAll(async () => {
  for (const lesson of lessons()) {
    const folder = join(course, lesson);
    const files = setUp(lesson, folder);
    const html = readFileSync(join(folder, 'index.html'), 'utf8');
    for (const file of files) {
      if (!/^(main|(step|solution)-\d)\.ts$/.test(file)) continue;
      const name = basename(file, '.ts');
      writeFileSync(join(folder, `${name}.html`), html.replace('main.ts', file));
      pages.push(`${lesson}/${name}`);
    }
  }
  copyFileSync(join(course, lessons()[0], 'tsconfig.json'), join(course, 'tsconfig.json'));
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

// One run of the compiler serves both, since it takes some seconds.
test('the lessons and all right answers compile, and a misspelt slot does not', () => {
  const save = (name, files) => {
    mkdirSync(join(course, name), { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(course, name, file), text);
  };
  for (const { lesson, number, right } of exercises) {
    for (const { name, files } of right) save(`${lesson}/exercise ${number}, ${name}`, files);
  }
  const { start } = exercises.find(({ lesson }) => lesson === '02-signals-and-slots');
  save('mistake', { ...start, 'main.ts': start['main.ts'].replace("'setTarget'", "'setTraget'") });

  const errors = typeErrors(course);
  expect(errors.match(/^\S.*/gm)).toEqual([expect.stringContaining('mistake/main.ts')]);
  expect(errors).toContain('The receiver has no public slot setTraget');
});

test('every program, step and solution is played below', () => {
  expect(Object.keys(programs).sort()).toEqual(pages.sort());
});

describe.each(lessons())('%s', (lesson) => {
  let page, errors;

  beforeAll(async () => {
    page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    return () => page.close();
  });

  const own = Object.entries(programs).filter(([name]) => name.startsWith(lesson));
  describe.each(own)('%s', (name, promises) => {
    test.each(Object.entries(promises))('%s', async (_promise, play) => {
      errors = [];
      await page.goto(`${server.url}${name}.html`);
      await play(page.locator('body > .sk-widget, dice-roller').first(), page);
      expect(errors).toEqual([]);
    });
  });
});
