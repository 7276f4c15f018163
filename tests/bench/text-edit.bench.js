// Ten times the lines for appendPlainText(), in Chromium, up to the frame that shows them.
import { equal } from 'node:assert';
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { meterFor, waitFrames } from './page-meter.js';
import { median, report } from './report.js';

const RUNS = 5;
const script = await bundle('src/index.ts', { format: 'iife', minify: true });

/** Runs in the page. */
async function append([count, paintsEach]) {
  for (let line = 0; line < count; line++) {
    window.edit.appendPlainText(`Line ${line} of a log that grows`);
    if (paintsEach) await Promise.resolve();
  }
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  const meter = await meterFor(page);

  async function cpuMsFor(count, paintsEach) {
    await page.evaluate(() => {
      window.edit?.destroy();
      window.edit = document.body.appendChild(new window.bundled.PlainTextEdit());
    });
    await waitFrames(page, 2);
    const ms = await meter.cpuMsOf(async () => {
      await page.evaluate(append, [count, paintsEach]);
      await waitFrames(page, 2);
    });
    equal((await page.locator('textarea').inputValue()).split('\n').length, count);
    return ms;
  }

  for (const [name, paintsEach] of [
    ['appendPlainText() in one loop', false],
    ['appendPlainText() with an await after each', true],
  ]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push([await cpuMsFor(300, paintsEach), await cpuMsFor(3000, paintsEach)]);
    }
    const [few, many] = [0, 1].map((i) => median(runs.map((pair) => pair[i])));
    report(`${name}: 300 lines`, few, 'ms');
    report(`${name}: 3,000 lines`, many, 'ms');
    report(`${name}: ratio`, many / few, 'x', { atMost: 20 });
  }
} finally {
  await browser.close();
}
