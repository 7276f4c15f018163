import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { coursePages, lessons, quotedFiles, withFreshQuotes } from '../support/lesson-quotes.js';
import { fromRoot } from '../../.build/sources.js';
import { exercises } from './lesson-answers/exercises.js';

test.each(coursePages())('the code quoted in %s is current', (page) => {
  expect(readFileSync(page, 'utf8'), 'Run `npm run lessons:quote`.').toBe(withFreshQuotes(page));
});

test.each(lessons())('%s quotes each of its files, and no other code', (lesson) => {
  const folder = fromRoot(`docs/lessons/${lesson}`);
  const markdown = readFileSync(`${folder}/README.md`, 'utf8');
  const files = readdirSync(folder).filter((name) => /^(?!check-\d).*\.(ts|h|cpp)$/.test(name));
  const quoted = quotedFiles(markdown);
  // A .ui file may be quoted, and need not be.
  expect(quoted.filter((name) => !name.endsWith('.ui')).sort()).toEqual(files.sort());
  expect(markdown.match(/^```\w/gm)).toHaveLength(quoted.length);
});

test('the course lists every lesson, and each is headed by its place in that list', () => {
  const contents = readFileSync(fromRoot('docs/lessons/README.md'), 'utf8');
  for (const [i, lesson] of lessons().entries()) {
    const heading = readFileSync(fromRoot(`docs/lessons/${lesson}/README.md`), 'utf8').split(
      '\n',
    )[0];
    expect(heading).toMatch(new RegExp(`^# ${i + 1}\\. `));
    expect(contents).toContain(`[${heading.slice(2)}](${lesson}/README.md)`);
  }
});

test.each(lessons())('each exercise of %s has a check, and answers to try it with', (lesson) => {
  const markdown = readFileSync(fromRoot(`docs/lessons/${lesson}/README.md`), 'utf8');
  const printed = [...markdown.matchAll(/<summary>Solution (\d+)/g)].map(([, n]) => Number(n));
  const checked = exercises.filter((exercise) => exercise.lesson === lesson);
  expect(checked.map(({ number }) => number)).toEqual(printed);
  for (const { right, wrong } of checked) {
    expect(right.filter(({ name }) => !name.includes('printed')).length).toBeGreaterThan(0);
    expect(wrong.length).toBeGreaterThan(1);
  }
});
