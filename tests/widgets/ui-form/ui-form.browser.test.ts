import 'slotkit/ui-form';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextFrame } from '../../support/input.js';
import logbook from './fixtures/logbook.ui?raw';
import settings from './fixtures/settings.ui?raw';
import { column, rect, widget } from './xml.js';

const urlOf = (text) => URL.createObjectURL(new Blob([text]));
const next = (view, type) =>
  new Promise((resolve) => view.addEventListener(type, ({ detail }) => resolve(detail)));

function mount(src) {
  const view = Object.assign(document.createElement('ui-form'), src && { src });
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  document.body.append(view);
  onTestFinished(() => {
    view.destroy();
    warn.mockRestore();
  });
  return view;
}

test('it shows the file at src, a dialog too, and tells what was left out', async () => {
  const view = mount(urlOf(settings));
  expect(await next(view, 'form-load')).toEqual({ warnings: [] });
  const first = view.form;
  expect([first.objectName, first.isVisible, first.width, first.height]).toEqual([
    'Settings',
    true,
    380,
    330,
  ]);
  view.src = urlOf(logbook);
  expect((await next(view, 'form-load')).warnings).toContainEqual(expect.stringContaining('QDial'));
  expect([first.isDestroyed, view.form.objectName]).toEqual([true, 'MainWindow']);
  view.src = null;
  await nextFrame();
  expect(view.form).toBe(null);
});

test.each([
  [() => urlOf('<ui><widget></ui>'), 'broken XML'],
  [() => urlOf(new Uint8Array(6e6)), '5,000,000 bytes'],
  [() => `${urlOf('')}-gone`, 'request failed'],
])('a bad file leaves the form that was shown (%#)', async (src, cause) => {
  const view = mount(urlOf(settings));
  await next(view, 'form-load');
  const { form } = view;
  view.src = src();
  expect((await next(view, 'form-error')).message).toContain(cause);
  expect([view.form, form.isVisible]).toEqual([form, true]);
});

test('with no form to keep, it shows the message until one loads', async () => {
  const view = mount(urlOf('Hello'));
  await next(view, 'form-error');
  expect(view.shadowRoot.querySelector('[role=alert]').textContent).toContain('not XML');
  view.load(settings);
  expect(view.shadowRoot.querySelector('[role=alert]')).toBe(null);
});

test('the last src wins over a slower one', async () => {
  const answers = [];
  const fetch = vi
    .spyOn(window, 'fetch')
    .mockImplementation(() => new Promise((resolve) => answers.push(resolve)));
  onTestFinished(() => fetch.mockRestore());
  const view = mount('slow.ui');
  await nextFrame();
  view.src = 'quick.ui';
  await nextFrame();
  answers[1](new Response(settings));
  await next(view, 'form-load');
  const slow = new Response(logbook);
  answers[0](slow);
  await expect.poll(() => slow.bodyUsed).toBe(true);
  await nextFrame();
  await nextFrame();
  expect(view.form.objectName).toBe('Settings');
});

test('in a narrow page the form keeps its size, and scrolls', () => {
  const view = mount();
  view.style.width = '300px';
  view.load(logbook);
  view.scrollLeft = 999;
  expect([view.form.width, view.scrollLeft]).toEqual([560, 260]);
});

test.each([false, true])('a form grows to fit its layout (hidden at first: %s)', async (hidden) => {
  const view = Object.assign(mount(), { hidden });
  const buttons = [...'abcdef'].map((name) =>
    widget('QPushButton', name, { text: 'A rather long caption' }),
  );
  view.load(
    `<ui>${widget('QDialog', 'tight', { geometry: rect(0, 0, 60, 60) }, column(...buttons))}</ui>`,
  );
  view.hidden = false;
  await nextFrame();
  const [outer, last] = [view.form, view.form.findChild('f')].map((one) =>
    one.getBoundingClientRect(),
  );
  expect(outer.bottom).toBeGreaterThan(last.bottom);
  expect(outer.right).toBeGreaterThan(last.right);
});
