// The TypeScript examples of the manual, checked against the packed package as a reader copies them.
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { fromRoot } from '../support/sources.js';
import { complaintsOf, project, tsconfig } from './consumer.js';

const PAGES = ['README.md', 'docs/toolkit.md', 'docs/frameworks.md', 'docs/arkanoid-levels.md'];

/** What an example without imports takes for granted. */
const GIVEN = `
import { debounceTime } from 'rxjs';
import {
  BaseObject, Catalogue, connect, defineWidget, Dialog, HBoxLayout, Label, LineEdit, MessageBox,
  Settings, Signal, traceDeliveries, Translator, Widget, type Setting, type Size,
} from 'slotkit';
declare const top: Widget, layout: HBoxLayout, label: Label, edit: LineEdit, dialog: Dialog;
declare function save(): void;
`;

const programOf = (example) =>
  example.includes('import ')
    ? example
    : `${GIVEN}\nasync function example(this: Widget) {\n${example}}`;

function examplesOn(page) {
  const name = page.replace(/\W/g, '-');
  return new MarkdownIt()
    .parse(readFileSync(fromRoot(page), 'utf8'), {})
    .filter(({ type, info }) => type === 'fence' && ['ts', 'tsx'].includes(info))
    .map(({ info, content, map: [line] }) => [`${name}-${line + 1}.${info}`, programOf(content)]);
}

test('the examples in the manual compile', () => {
  const examples = PAGES.map(examplesOn);
  expect(PAGES.filter((_, i) => examples[i].length === 0)).toEqual([]);
  const files = {
    ...Object.fromEntries(examples.flat()),
    'tsconfig.json': tsconfig({ module: 'ESNext', moduleResolution: 'bundler', jsx: 'react-jsx' }),
  };
  const folder = project('examples', files, ['react', '@types/react']);
  expect(complaintsOf('typescript/bin/tsc', [], folder)).toBe('');
});
