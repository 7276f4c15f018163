import 'slotkit/ui-form';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { nextFrame } from '../../support/input.js';
import dockScroll from './fixtures/dock-scroll.ui?raw';
import expected from './fixtures/expected.json';
import formOverlap from './fixtures/form-overlap.ui?raw';
import logbook from './fixtures/logbook.ui?raw';
import settings from './fixtures/settings.ui?raw';
import wrapMinimum from './fixtures/wrap-minimum.ui?raw';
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
  expect((await next(view, 'form-load')).warnings).toContainEqual(
    expect.stringContaining('QCalendarWidget'),
  );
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

describe('sizes', () => {
  const shown = (text) => {
    const view = mount();
    view.load(text);
    return [view.form, (name) => view.form.findChild(name)];
  };
  const sized = (type, content) =>
    `<ui>${widget(type, 'F', { geometry: rect(0, 0, 520, 400) }, content)}</ui>`;
  const row = (...items) => column(...items).replace('VBox', 'HBox');
  const policy = (across) => ({
    sizePolicy: { raw: `<sizepolicy hsizetype="${across}" vsizetype="Preferred"/>` },
  });
  const LIST = widget('QListWidget', 'list');
  const TEXT = widget('QTextEdit', 'text');
  const LONG = widget('QLabel', 'long', { text: 'A long line. '.repeat(9), wordWrap: true });
  const dock = (content) =>
    widget(
      'QDockWidget',
      '',
      {},
      '<attribute name="dockWidgetArea"><number>1</number></attribute>' +
        widget('QWidget', '', {}, column(content)),
    );

  test.each([
    ['form-overlap.ui', formOverlap, ['a', 'b']],
    ['wrap-minimum.ui', wrapMinimum, ['p', 'label']],
    ['dock-scroll.ui', dockScroll, ['area']],
  ])('%s shows all that it holds, at about the size that Qt gives it', (file, text, holders) => {
    const [form, find] = shown(text);
    const { size } = expected.forms.find((one) => one.file === file);
    expect(form.width / size[0]).toBeCloseTo(1, 0.5);
    expect(form.height / size[1]).toBeCloseTo(1, 0.5);
    for (const holder of holders.map(find)) {
      expect(holder.scrollWidth).toBeLessThanOrEqual(holder.clientWidth);
      expect(holder.scrollHeight).toBeLessThanOrEqual(holder.clientHeight);
    }
  });

  test('a panel that is taller than its dock scrolls to its end', () => {
    const [form, find] = shown(dockScroll.replace('<height>500', '<height>200'));
    find('area').scrollTop = 999;
    const [area, last] = ['area', 'b9'].map((name) => find(name).getBoundingClientRect());
    expect(area.bottom).toBeLessThan(form.getBoundingClientRect().bottom);
    expect(area.bottom - last.bottom).toBeGreaterThan(0);
    expect(area.bottom - last.bottom).toBeLessThan(20);
  });

  test.each([
    ['a stretch', row(LIST, TEXT).replace('>', ' stretch="0,1">')],
    ['a label that wraps', row(LIST, LONG)],
    ['a column with such a label', row(column(LIST), column(LONG))],
    ['a text', row(widget('QGroupBox', 'box', policy('Maximum'), column(LIST)), TEXT)],
  ])("an empty list beside %s has about Qt's 256 pixels", (_what, layout) => {
    const [form, find] = shown(sized('QWidget', layout));
    expect(Math.abs(find('list').width - 256)).toBeLessThan(25);
    expect(form.width).toBe(520);
  });

  test('the docks of a side share it, and leave the central widget its room', () => {
    const docks = [LIST, LONG, TEXT].map(dock).join('');
    const [, find] = shown(sized('QMainWindow', widget('QWidget', 'centre') + docks));
    expect(find('centre').width).toBeGreaterThan(220);
    expect(find('list').width).toBeGreaterThan(200);
  });
});
