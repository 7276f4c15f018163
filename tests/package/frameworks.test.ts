import { cpSync } from 'node:fs';
import { join } from 'node:path';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { serve } from '../support/serve.js';
import { fromRoot } from '../../.build/sources.js';
import { complaintsOf, project, tsconfig } from './consumer.js';
import { clickCell, pageOf, stateOf } from './mine-game.js';

const isCustomElement = (tag) => tag === 'mine-sweeper';

describe.each([
  {
    name: 'react',
    main: 'main.tsx',
    packages: ['react', 'react-dom', '@types/react', '@types/react-dom'],
    checker: 'typescript/bin/tsc',
    plugins: [],
  },
  {
    name: 'vue',
    main: 'main.ts',
    packages: ['vue'],
    checker: 'vue-tsc/bin/vue-tsc.js',
    plugins: [vue({ template: { compilerOptions: { isCustomElement } } })],
  },
])('a $name app', ({ name, main, packages, checker, plugins }) => {
  let root;
  beforeAll(() => {
    const options = { module: 'ESNext', moduleResolution: 'bundler', jsx: 'react-jsx' };
    const files = {
      'index.html': pageOf(`<main></main><script type="module" src="./${main}"></script>`),
      'tsconfig.json': tsconfig(options, {
        include: ['*.ts', '*.tsx', '*.vue'],
        vueCompilerOptions: { strictTemplates: true },
      }),
    };
    root = project(name, files, packages);
    cpSync(fromRoot(`tests/package/apps/${name}`), root, { recursive: true });
  });

  test('type-checks, and its mistakes do not', () => {
    expect(complaintsOf(checker, [], root)).toBe('');
  });

  test('sets a property and receives an event', async () => {
    await build({ root, plugins, configFile: false, logLevel: 'error' });
    const [server, browser] = [await serve(join(root, 'dist')), await launchChromium()];
    onTestFinished(() => (server.close(), browser.close()));
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.getByText('Wider').click();
    await expect.poll(() => stateOf(page)).toBe('ready .../...');
    expect(await page.locator('mine-sweeper').evaluate((game) => game.noToolbar)).toBe(true);
    await clickCell(page, 0, 0);
    await expect.poll(() => page.locator('output').last().textContent()).toBe('lost');
  });
});
