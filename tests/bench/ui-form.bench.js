// Loading a form beside building the same widgets by hand. Both end with the form laid out in the
// page. The code "by hand" is what "Show as code" writes, compiled before the clock starts.
import { equal } from 'node:assert';
import { transformSync } from 'esbuild';
import { launchChromium } from '../../.build/browser.js';
import { bundle } from '../support/bundle.js';
import { column, form, widget } from '../widgets/ui-form/xml.js';
import { median, report } from './report.js';

const RUNS = 15;

/** Group boxes of ten widgets each. */
function formOf(count) {
  const row = (id) => [
    widget('QLabel', `label${id}`, { text: 'Name' }),
    widget('QLineEdit', `edit${id}`, { text: 'Value', maxLength: 20 }),
    widget('QPushButton', `button${id}`, { text: 'Change', toolTip: 'Changes it' }),
  ];
  const group = (_, i) =>
    widget(
      'QGroupBox',
      `group${i}`,
      { title: 'Group' },
      column(...[...'abc'].flatMap((letter) => row(i + letter))),
    );
  return form(column(...Array.from({ length: count / 10 }, group)));
}

async function measure(page, count) {
  const text = formOf(count);
  const { code } = await page.evaluate((text) => globalThis.bundled.writeCode(text), text);
  const script = transformSync(code, { loader: 'ts', format: 'cjs' }).code;
  await page.evaluate(`{
    const [module, require] = [{}, () => bundled.slotkit];
    ${script}
    window.ByHand = module.exports.Form;
  }`);
  const times = { loaded: [], byHand: [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [way, list] of Object.entries(times)) {
      const [ms, shown] = await page.evaluate(
        ([way, text]) => {
          const start = performance.now();
          const top =
            way === 'loaded' ? new globalThis.bundled.UiLoader().load(text) : new window.ByHand();
          document.body.append(top);
          const result = top.height && [
            performance.now() - start,
            top.querySelectorAll('.sk-widget').length,
          ];
          top.destroy();
          return result;
        },
        [way, text],
      );
      equal(shown, count);
      list.push(ms);
    }
  }
  const [loaded, byHand] = [median(times.loaded), median(times.byHand)];
  report(`loading a form of ${count} widgets`, loaded, 'ms');
  report(`loading ${count} widgets, against building them by hand`, loaded / byHand, 'x', {
    atMost: 2,
  });
  return loaded;
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.setContent('<!doctype html>');
  const content = await bundle('tests/widgets/ui-form/page.ts', { format: 'iife', minify: true });
  await page.addScriptTag({ content });
  const [small, large] = [await measure(page, 100), await measure(page, 1000)];
  report('loading ten times the widgets', large / small, 'x', { atMost: 15 });
} finally {
  await browser.close();
}
