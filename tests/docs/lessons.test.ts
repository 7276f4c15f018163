import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coursePages, lessons, quotedFiles, withFreshQuotes } from '../support/lesson-quotes.js';
import { fromRoot } from '../support/sources.js';

test.each(coursePages())('the code quoted in %s is current', (page) => {
  expect(readFileSync(page, 'utf8'), 'Run `npm run lessons:quote`.').toBe(withFreshQuotes(page));
});

test.each(lessons())('%s quotes each of its files, and no other code', (lesson) => {
  const folder = fromRoot(`docs/lessons/${lesson}`);
  const markdown = readFileSync(`${folder}/README.md`, 'utf8');
  const files = readdirSync(folder).filter((name) => /\.(ts|h|cpp)$/.test(name));
  expect(quotedFiles(markdown).sort()).toEqual(files.sort());
  expect(markdown.match(/^```\w/gm)).toHaveLength(files.length);
});

test('the course lists every lesson, in order', () => {
  const contents = readFileSync(fromRoot('docs/lessons/README.md'), 'utf8');
  expect(contents.match(/(?<=\]\()\d\d-[\w-]+/g)).toEqual(lessons());
});
