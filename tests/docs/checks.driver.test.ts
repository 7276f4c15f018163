// Runs every exercise's check in the playground's own frame: on the solution, on the starting code
// and on a wrong answer, whose `// Check:` comment quotes what the check has to say.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { runtimeScript } from '../../docs/site/generator/playground-files.js';
import { exercisesIn, filesIn, lessons } from '../../docs/site/generator/programs.js';
import { compile } from '../../docs/site/playground/compiler/compile.js';
import { bundle } from '../support/bundle.js';

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  const content = await bundle('docs/site/playground/checks/run-check.ts', { format: 'iife' });
  await page.addScriptTag({ content });
  await page.evaluate((runtime) => void (globalThis.runtime = runtime), await runtimeScript());
}, 120_000);

afterAll(() => browser?.close());

const compiled = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, compile(name, text)]));

describe.each(lessons())('$id', ({ folder }) => {
  const { files, solutions, checks, wrongAnswers } = filesIn(folder);
  let modules;

  async function complaint(exercise, entry) {
    modules ??= compiled({ ...files, ...solutions, ...checks, ...wrongAnswers });
    const check = { file: `check-${exercise}.ts`, files, original: files };
    const wrong = await page.evaluate(
      ([job, check]) => globalThis.bundled.runCheck(globalThis.runtime, job, check),
      [{ modules, entry }, check],
    );
    return wrong?.text;
  }

  test('every exercise has a solution, a check and a wrong answer', () => {
    const numbers = (group) => Object.keys(group).map((name) => name.replace(/\D/g, ''));
    expect(numbers(solutions)).not.toEqual([]);
    expect([numbers(checks), numbers(wrongAnswers)]).toEqual([
      numbers(solutions),
      numbers(solutions),
    ]);
  });

  test.each(exercisesIn(folder))('check %i passes the solution alone', async (n) => {
    expect(await complaint(n, `solution-${n}.ts`)).toBeUndefined();
    // It fails in the exercise's words, and not because something broke.
    expect(await complaint(n, 'main.ts')).toMatch(/^(?!The (program fails|check )|Stopped)./);
    const [, words] = /\/\/ Check: (.+)/.exec(wrongAnswers[`wrong-${n}.ts`]);
    expect(await complaint(n, `wrong-${n}.ts`)).toContain(words);
  });
});
