import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { parseCLI } from 'vitest/node';
import { chromiumOptions } from './.build/browser.js';
import { inputCommands } from './tests/support/input-commands.js';
import { sealSolver } from './.build/seal-solver.js';
import { aliases, fromRoot } from './.build/sources.js';

// A whole run has two files going at a time. A run of chosen tests has one, and so one browser.
const { filter, options } = parseCLI(['vitest', ...process.argv.slice(2)]);
const FIREFOX_TESTS = 'tests/**/*firefox*.driver.test.ts';

export default defineConfig({
  resolve: { alias: aliases },
  plugins: [sealSolver],
  test: {
    testTimeout: 30_000,
    maxWorkers: filter.length > 0 || options.testNamePattern ? 1 : 2,
    // Not 0, or with one worker Vitest would put these files after the browser's.
    sequence: { groupOrder: 1 },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['**/*.{browser,driver}.test.ts', 'tests/package/**'],
          pool: 'threads',
        },
      },
      {
        extends: true,
        test: {
          name: 'driver',
          include: ['tests/**/*.driver.test.ts'],
          exclude: [FIREFOX_TESTS],
        },
      },
      {
        extends: true,
        test: { name: 'firefox', include: [FIREFOX_TESTS] },
      },
      {
        extends: true,
        resolve: {
          alias: { '@web/test-runner-commands': fromRoot('tests/support/no-snapshots.js') },
        },
        // Each test file has a frame of its own, which would ask for each of 300 modules again.
        server: { headers: options.run ? { 'cache-control': 'max-age=3600' } : {} },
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
          // Last, because this browser stays open until the run ends.
          sequence: { groupOrder: 2 },
          expect: { poll: { timeout: 10_000, interval: 15 } },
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
          expect: { poll: { timeout: 15_000 } },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
