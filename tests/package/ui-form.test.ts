// The classic script, in a page with the strictest Content-Security-Policy that can load a file.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../../.build/browser.js';
import { fromRoot } from '../../.build/sources.js';
import { serve } from '../support/serve.js';
import { column, form, widget } from '../widgets/ui-form/xml.js';
import { project, readInstalled } from './consumer.js';

const POLICY =
  "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'";
const REACHING = form(
  column(
    widget('QLabel', 'label', {
      text: '<p style="color: red">Tea &amp; <img src="text.png">cake</p><style>body { display: none }</style>',
      styleSheet: '} body { display: none; background: url(sheet.png) }',
      pixmap: { raw: '<pixmap>pixmap.png</pixmap>' },
      font: { raw: '<font><family>x; background: url(font.png)</family></font>' },
    }),
  ),
  '<resources><include location="pictures.qrc"/></resources>',
);

let browser, server;

beforeAll(async () => {
  const folder = project('ui-form', {
    'index.html': '<!doctype html><script src="ui-form.min.js"></script><ui-form></ui-form>',
    'ui-form.min.js': readInstalled('dist/ui-form.min.js'),
    'settings.ui': readFileSync(fromRoot('tests/widgets/ui-form/fixtures/settings.ui')),
    'reaching.ui': REACHING,
  });
  server = await serve(folder, { 'content-security-policy': POLICY });
  browser = await launchChromium();
});

afterAll(async () => {
  server?.close();
  await browser?.close();
});

async function open(src) {
  const page = await browser.newPage();
  const [errors, requests] = [[], []];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(server.url);
  page.on('request', (request) => requests.push(request.url().replace(server.url, '')));
  const detail = await page.locator('ui-form').evaluate((view, src) => {
    view.setAttribute('src', src);
    return new Promise((resolve) => {
      for (const type of ['form-load', 'form-error']) {
        document.addEventListener(type, (event) => resolve(event.detail));
      }
    });
  }, src);
  return { page, detail, errors, requests };
}

test('a slider drives an LCD with no script', async () => {
  const { page, detail, errors } = await open('settings.ui');
  await page.getByRole('slider').press('End');
  await page.getByRole('img', { name: '11' }).waitFor();
  expect([detail, errors]).toEqual([{ warnings: [] }, []]);
});

test('nothing in a file is fetched, or reaches the page', async () => {
  const { page, errors, requests } = await open('reaching.ui');
  await page.getByText('Tea & cake', { exact: true }).waitFor();
  expect([errors, requests]).toEqual([[], ['reaching.ui']]);
});

test('a missing file is named, with the status', async () => {
  expect((await open('gone.ui')).detail.message).toMatch(/gone\.ui.*404/);
});
