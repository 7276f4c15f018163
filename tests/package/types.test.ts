import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { complaintsOf, entryNames, project, tsconfig } from './consumer.js';

const check = (folder) => complaintsOf('typescript/bin/tsc', [], folder);

test('every declaration is sound, and the type tests hold, without React or Vue', () => {
  const typeTests = readdirSync(fromRoot('tests/types')).map((file) => [
    file,
    readFileSync(fromRoot(`tests/types/${file}`)),
  ]);
  const folder = project('types', {
    ...Object.fromEntries(typeTests),
    'entries.ts': entryNames()
      .map((entry, i) => `export * as entry${i} from '${entry}';`)
      .join('\n'),
    'tsconfig.json': tsconfig(),
  });
  expect(check(folder)).toBe('');
});

test('the declarations also compile beside a React that has no types', () => {
  const files = { 'main.ts': "import 'slotkit/mine-sweeper';", 'tsconfig.json': tsconfig() };
  const folder = project('untyped-react', files, ['react']);
  expect(check(folder)).toBe('');
});
