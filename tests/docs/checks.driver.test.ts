// Gives every exercise's check right and wrong answers, with the playground's own compiler and frame.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { runtimeScript } from '../../docs/site/generator/playground-files.js';
import { compile } from '../../docs/site/playground/compiler/compile.js';
import { bundle } from '../support/bundle.js';
import { exercises } from './lesson-answers/exercises.js';

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  // Like the result pane, this frame keeps the sandboxes' process alive from one check to the next.
  await page.setContent('<iframe sandbox="allow-scripts" srcdoc="Idle"></iframe>');
  const content = await bundle('docs/site/playground/checks/run-check.ts', { format: 'iife' });
  await page.addScriptTag({ content });
  await page.evaluate((runtime) => void (globalThis.runtime = runtime), await runtimeScript());
}, 120_000);

afterAll(() => browser?.close());

const cache = new Map();

function compiled([name, text]) {
  if (!cache.has(name + text)) cache.set(name + text, compile(name, text));
  return [name, cache.get(name + text)];
}

describe.concurrent.each(exercises)('$lesson, exercise $number', (exercise) => {
  const { number, start, check, right, wrong } = exercise;

  async function verdict(files) {
    const file = `check-${number}.ts`;
    const modules = Object.fromEntries(Object.entries({ ...files, [file]: check }).map(compiled));
    const fault = await page.evaluate(
      ([job, file]) => globalThis.bundled.runCheck(globalThis.runtime, job, file),
      [{ modules, entry: 'main.ts' }, file],
    );
    return fault?.text ?? 'Solved';
  }

  test('the starting code fails, and not because something broke', async () => {
    expect(await verdict(start)).toMatch(/^(?!Solved|The (program|check) |Stopped)./);
  });

  test.each(right)('right: $name', async ({ files }) => {
    expect(await verdict(files)).toBe('Solved');
  });

  test.each(wrong)('wrong: $name', async ({ files, words }) => {
    expect(await verdict(files)).toContain(words);
  });
});
