import { readFileSync } from 'node:fs';
import * as slotkit from 'slotkit';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import qtWidgets from '../qt/widgets-classes.json';

const page = readFileSync(fromRoot('docs/qt-differences.md'), 'utf8');
const [had, lacked] = ['have', 'lack'].map(
  (verb) => new RegExp(`## Classes that we ${verb}([^]*?)\n## `).exec(page)[1],
);
const qtNamesIn = (section) => section.match(/(?<=^\|[^|]*`)Q\w+(?=`)/gm);

test('the list of classes that we have names every class of the toolkit', () => {
  const classes = Object.keys(slotkit).filter((name) => /^[A-Z]/.test(name));
  expect(classes.filter((name) => !had.includes(`\`${name}\``))).toEqual([]);
});

test('each class of Qt Widgets has one answer', () => {
  const named = qtNamesIn(had + lacked);
  const answers = (name) => named.filter((each) => each === name).length;
  expect(qtWidgets.classes.filter((name) => answers(name) !== 1)).toEqual([]);
});

test('no class that we have is said to be lacking', () => {
  expect(qtNamesIn(lacked).filter((name) => name.slice(1) in slotkit)).toEqual([]);
});
