import { readFileSync } from 'node:fs';
import * as slotkit from 'slotkit';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';

test('the list of classes that we have names every class of the toolkit', () => {
  const page = readFileSync(fromRoot('docs/qt-differences.md'), 'utf8');
  const [, list] = /## Classes that we have([^]*?)\n## /.exec(page);
  const classes = Object.keys(slotkit).filter((name) => /^[A-Z]/.test(name));
  expect(classes.filter((name) => !list.includes(`\`${name}\``))).toEqual([]);
});
