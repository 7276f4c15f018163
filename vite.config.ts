import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { chromiumOptions } from './.build/browser.js';
import { inputCommands } from './tests/support/input-commands.js';
import { sealSolver } from './.build/seal-solver.js';
import { aliases, fromRoot } from './.build/sources.js';

export default defineConfig({
  resolve: { alias: aliases },
  plugins: [sealSolver],
  test: {
    testTimeout: 30_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['**/*.{browser,driver}.test.ts', 'tests/package/**'],
          maxWorkers: '100%',
        },
      },
      {
        extends: true,
        test: {
          name: 'driver',
          include: ['tests/**/*.driver.test.ts'],
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        resolve: {
          alias: { '@web/test-runner-commands': fromRoot('tests/support/no-snapshots.js') },
        },
        // Named up front, because finding one in mid-run reloads the page under a test.
        optimizeDeps: {
          include: [
            '@hotwired/turbo',
            '@open-wc/testing',
            'axe-core',
            'bootstrap',
            'd3-dsv',
            'fast-check',
            'reveal.js',
            'rxjs',
            '@noble/hashes/legacy.js',
            'pure-rand/generator/xoroshiro128plus',
          ],
        },
        test: {
          name: 'browser',
          include: ['tests/**/*.browser.test.ts'],
          setupFiles: ['tests/support/browser-setup.ts'],
          // Real input needs the one mouse and the one focus to itself.
          fileParallelism: false,
          sequence: { groupOrder: 2 },
          expect: { poll: { timeout: 10_000 } },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            viewport: { width: 1280, height: 900 },
            provider: playwright({
              launchOptions: chromiumOptions(),
              contextOptions: { viewport: { width: 1280, height: 900 } },
            }),
            instances: [{ browser: 'chromium' }],
            commands: inputCommands,
          },
        },
      },
      {
        extends: true,
        test: {
          name: 'package',
          include: ['tests/package/**/*.test.ts'],
          globalSetup: ['tests/support/install-package.js'],
          fileParallelism: false,
          sequence: { groupOrder: 3 },
          expect: { poll: { timeout: 15_000 } },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
