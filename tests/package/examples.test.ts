// Every code sample of the manual, checked against the packed package as a reader copies it. The
// lessons quote only whole files, which are compiled with the rest of the source.
import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.build/sources.js';
import { complaintsOf, project, tsconfig } from './consumer.js';

/** Pages about the project's own code, each with the folder that its samples stand in. */
const FOR_CONTRIBUTORS = {
  'docs/contributing.md': 'widgets/arkanoid/engine',
  'docs/site/README.md': 'docs/lessons/01-first-widget',
};

const FOR_USERS = readdirSync(fromRoot('docs'), { recursive: true })
  .map((file) => `docs/${file.replaceAll('\\', '/')}`)
  .filter((page) => page.endsWith('.md') && !/^docs\/lessons\/[^/]+\//.test(page))
  .filter((page) => !(page in FOR_CONTRIBUTORS))
  .concat('README.md');

const BUNDLER = { module: 'ESNext', moduleResolution: 'bundler', moduleDetection: 'force' };

/** Each sample as a file, named after its page and its line. */
const samples = (pages, ...languages) =>
  pages.flatMap((page) =>
    new MarkdownIt()
      .parse(readFileSync(fromRoot(page), 'utf8'), {})
      .filter(({ type, info }) => type === 'fence' && languages.includes(info))
      .map(({ info, content, map }) => [
        `${page.replace(/\W/g, '-')}-${map[0] + 1}.${info}`,
        content,
      ]),
  );

function complaintsAbout(name, files, config, borrowed, tool = 'typescript/bin/tsc') {
  expect(files).not.toEqual([]);
  const all = { ...Object.fromEntries(files), 'tsconfig.json': config };
  return complaintsOf(tool, [], project(`samples-${name}`, all, borrowed));
}

test('the TypeScript samples compile', () => {
  const config = tsconfig({ ...BUNDLER, jsx: 'react-jsx', noImplicitOverride: true });
  const files = samples(FOR_USERS, 'ts', 'tsx');
  expect(complaintsAbout('ts', files, config, ['react', '@types/react'])).toBe('');
});

test('the JavaScript samples use only what exists', () => {
  const options = { checkJs: true, strict: false, skipLibCheck: true, types: ['node'] };
  const config = tsconfig({ ...BUNDLER, ...options });
  const borrowed = ['@types/node', '@vitejs/plugin-vue'];
  expect(complaintsAbout('js', samples(FOR_USERS, 'js'), config, borrowed)).toBe('');
});

test('the Vue samples compile', () => {
  const config = tsconfig({ ...BUNDLER, skipLibCheck: true });
  const files = samples(FOR_USERS, 'vue');
  expect(complaintsAbout('vue', files, config, ['vue'], 'vue-tsc/bin/vue-tsc.js')).toBe('');
});

test("the contributors' samples compile against the source", () => {
  const files = Object.entries(FOR_CONTRIBUTORS).flatMap(([page, folder]) =>
    samples([page], 'ts').map(([name, code]) => [
      name,
      code.replaceAll("from '.", `from '${fromRoot(folder).replaceAll('\\', '/')}/.`),
    ]),
  );
  const config = JSON.stringify({
    extends: fromRoot('tsconfig.json'),
    compilerOptions: { rootDir: '/' },
    include: ['*.ts'],
  });
  expect(complaintsAbout('source', files, config, ['vite'])).toBe('');
});

test('the JSON samples parse', () => {
  const files = samples(FOR_USERS, 'json');
  expect(files).not.toEqual([]);
  for (const [name, text] of files) {
    expect(() => JSON.parse(text), name).not.toThrow();
  }
});
