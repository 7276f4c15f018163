// A warm Run in the playground, against a reload of the same lesson's finished program. Both have
// the inspector attached, and both are timed until the program's window is in the document.
import { execSync } from 'node:child_process';
import { launchChromium } from '../../.build/browser.js';
import { fromRoot } from '../../.build/sources.js';
import { serve } from '../support/serve.js';
import { median, report } from './report.js';

const RUNS = 15;
const LESSONS = ['02-signals-and-slots', '14-mine-game'];

execSync('npm run site', { cwd: fromRoot() });
// As a host would, so that a reload takes its scripts from the browser's cache.
const server = await serve(fromRoot('site-dist'), { 'cache-control': 'max-age=3600' });
const browser = await launchChromium();

/** Runs in every frame. Reports the time at which the program and the inspector are both there. */
function watchForProgram() {
  const observer = new MutationObserver(() => {
    if (
      !document.querySelector('[data-sk-window]') ||
      !document.querySelector('signal-inspector[for]')
    )
      return;
    observer.disconnect();
    window.arrived(performance.timeOrigin + performance.now());
  });
  observer.observe(document, { childList: true, subtree: true, attributes: true });
}

/** Opens a page, and gives a function that times what `start` does in it. */
async function open(route) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  let arrived;
  const arrival = () => new Promise((resolve) => (arrived = resolve));
  await page.exposeFunction('arrived', (time) => arrived(time));
  await page.addInitScript(watchForProgram);
  await Promise.all([arrival(), page.goto(server.url + route)]);
  const time = async (start) => {
    await page.waitForTimeout(700);
    const [end, begin] = await Promise.all([arrival(), page.evaluate(start)]);
    return end - begin;
  };
  return { page, time };
}

try {
  for (const lesson of LESSONS) {
    const finished = await open(`course/${lesson}/main.html`);
    const playground = await open(`course/${lesson}/`);
    await playground.page.locator('#pg-editor').click();
    await playground.page.getByText('No type errors').waitFor({ timeout: 120_000 });
    await playground.page.locator('.cm-content').click();
    await playground.page.keyboard.press('Control+End');
    const [reloads, runs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      reloads.push(
        await finished.time(() => {
          setTimeout(() => location.reload());
          return performance.timeOrigin + performance.now();
        }),
      );
      // An edit, so that every Run has a file to compile.
      await playground.page.keyboard.insertText(`void ${run};\n`);
      runs.push(
        await playground.time(() => {
          setTimeout(() => document.getElementById('pg-run').click());
          return performance.timeOrigin + performance.now();
        }),
      );
    }
    report(`${lesson}: reload of the finished program`, median(reloads), 'ms');
    report(`${lesson}: warm Run after an edit`, median(runs), 'ms');
    report(`${lesson}: Run / reload`, median(runs) / median(reloads), 'x', { atMost: 2 });
    await Promise.all([finished.page.close(), playground.page.close()]);
  }
} finally {
  await browser.close();
  server.close();
}
