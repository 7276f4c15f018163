// The same mine engine behind a canvas, plain DOM and <mine-sweeper>. It prints the table of
// docs/architecture.md.
import { strictEqual } from 'node:assert';
import { cpus } from 'node:os';
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { meterFor, waitFrames } from './page-meter.js';
import { median } from './report.js';

const RUNS = 5;
const VIEWS = ['Canvas', 'Plain DOM', 'Slotkit'];
// The largest preset, and the largest board on which every cell is a widget.
const SIZES = [
  [16, 30],
  [50, 50],
];
const MEASURES = { mount: ['Mount', 'ms'], flood: ['Flood', 'ms'], memory: ['Memory', 'MB'] };

/** Three mines wall off one corner, so one click opens all the rest and the game goes on. */
function boardOf(rows, cols) {
  return Array.from({ length: rows }, (_, row) => (['.*', '**'][row] ?? '').padEnd(cols, '.'));
}

async function measure(browser, script, view, [rows, cols]) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1500 } });
  await page.setContent('<!doctype html><html lang="en"><body>Mines 0123456789</body></html>');
  await page.addScriptTag({ content: script });
  await waitFrames(page, 2);
  const meter = await meterFor(page);
  const timeOf = (task, argument) =>
    meter.cpuMsOf(async () => {
      await page.evaluate(task, argument);
      await waitFrames(page, 2);
    });

  const before = await meter.heapBytes();
  const mount = await timeOf(
    ([name, board]) => {
      window.view = window.bundled.views[name](board);
      document.body.append(window.view.element);
    },
    [view, boardOf(rows, cols)],
  );
  const flood = await timeOf((cell) => window.view.open(cell), rows * cols - 1);
  const heap = (await meter.heapBytes()) - before;
  const bitmap = await page.evaluate(() => window.view.bitmapBytes ?? 0);
  strictEqual(await page.evaluate(() => window.view.countOpen()), rows * cols - 4);
  await page.close();
  return { mount, flood, memory: (heap + bitmap) / 1e6 };
}

const script = await bundle('tests/bench/approaches/page.ts', { format: 'iife', minify: true });
const browser = await launchChromium();
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const round = (value) => Number(value.toPrecision(2));
try {
  printRow('Board', 'Measure', ...VIEWS, 'Slotkit ÷ canvas', 'Slotkit ÷ DOM');
  printRow('---', '---', ...Array(5).fill('--:'));
  for (const size of SIZES) {
    const runs = VIEWS.map(() => []);
    // In turns, so that a slow spell of the machine falls on all three.
    for (let run = 0; run < RUNS; run++) {
      for (const [i, view] of VIEWS.entries()) {
        runs[i].push(await measure(browser, script, view, size));
      }
    }
    for (const [key, [name, unit]] of Object.entries(MEASURES)) {
      const figures = runs.map((results) => median(results.map((result) => result[key])));
      const [canvas, dom, ours] = figures;
      const cells = figures.map((figure) => `${round(figure)} ${unit}`);
      printRow(size.join(' × '), name, ...cells, round(ours / canvas), round(ours / dom));
    }
  }
  console.log(`\nChromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}.`);
} finally {
  await browser.close();
}
