import { fixtureSync } from '@open-wc/testing';
import { connect, defineWidget, DropInWidget } from 'slotkit';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { mouse, nextFrame } from '../../support/input.js';
import './click-counter.js';

const TABLE = {
  count: { type: 'integer', default: 3, min: 1, max: 9 },
  ratio: { type: 'number', max: 1 },
  size: { type: ['small', 'large'], default: 'small', aliases: { big: 'large' } },
  noFrame: { type: 'boolean' },
  rows: { type: 'text', separator: '/' },
  htmlFor: { type: 'text', name: 'for', default: 'nobody', trim: true, isRepeatable: true },
};

class Sample extends DropInWidget.withAttributes(TABLE) {
  batches = [];

  attributesChanged(changed) {
    this.batches.push([...changed]);
  }
}
defineWidget('sample-element', Sample);

const mount = (attributes = '') => fixtureSync(`<sample-element ${attributes}></sample-element>`);
const valuesOf = (element) => Object.keys(TABLE).map((key) => element[key]);
let warnings;

beforeEach(() => {
  warnings = [];
  const warn = vi.spyOn(console, 'warn').mockImplementation((text) => warnings.push(text));
  return () => warn.mockRestore();
});

test('missing attributes read as their defaults', () => {
  expect(valuesOf(mount())).toEqual([3, null, 'small', false, null, 'nobody']);
});

test('letter case and spaces do not matter in words and numbers', () => {
  const element = mount('count=" +7.0 " ratio="-.5E1" size=" BIG" no-frame rows=" a" for=" b "');
  expect([valuesOf(element), warnings]).toEqual([[7, -5, 'large', true, ' a', 'b'], []]);
});

test('a property sets its attribute, and null removes it', () => {
  const element = mount('count="5"');
  Object.assign(element, { count: null, noFrame: '', rows: ['a', 'b'], htmlFor: 'x' });
  const attributes = ['count', 'no-frame', 'rows', 'for'].map((name) => element.getAttribute(name));
  expect(attributes).toEqual([null, '', 'a/b', 'x']);
});

test.each([
  ['count', '10', 3, 'Use a whole number from 1 to 9.'],
  ['count', '2.5', 3, 'Use a whole number from 1 to 9.'],
  ['count', '', 3, 'Use a whole number from 1 to 9.'],
  ['ratio', '0x0', null, 'Use a number up to 1.'],
  ['size', 'constructor', 'small', 'Use one of: small, large, big.'],
])(
  '%s="%s" gives the default, with one warning and one event',
  async (name, text, value, advice) => {
    const element = mount(`${name}="${text}"`);
    const messages = [];
    element.addEventListener('sample-element-error', ({ detail }) => messages.push(detail.message));
    element.noFrame = true;
    await nextFrame();
    const message = `<sample-element>: ${name}="${text}" is not allowed. ${advice}`;
    expect([element[name], warnings, messages]).toEqual([value, [message], [message]]);
  },
);

test('changes come in one batch, and the same text again counts only where it may', async () => {
  const element = mount('size="large" for="x"');
  Object.assign(element, { count: 4, ratio: 0.5, size: 'large', htmlFor: 'x' });
  await nextFrame();
  expect(element.batches).toEqual([Object.keys(TABLE), ['count', 'ratio', 'htmlFor']]);
});

test('a property set before the class was defined is honoured', () => {
  const element = fixtureSync('<late-element></late-element>');
  element.count = 8;
  defineWidget('late-element', class extends Sample {});
  expect([element.count, element.getAttribute('count')]).toEqual([8, '8']);
});

test('a subclass adds attributes to those of its base', () => {
  defineWidget('wider-element', class extends Sample.withAttributes({ more: TABLE.count }) {});
  const element = fixtureSync('<wider-element count="2" more="4"></wider-element>');
  expect([element.count, element.more, 'more' in mount()]).toEqual([2, 4, false]);
});

test('it follows the language of the page around it', async () => {
  const page = fixtureSync('<div lang="ru"><sample-element></sample-element></div>');
  const { translator } = page.firstElementChild;
  expect(translator.language).toBe('ru');
  page.lang = 'de';
  await expect.poll(() => translator.language).toBe('de');
});

test('it hears of what another page of the origin stores', async () => {
  const [element, heard] = [mount(), vi.fn()];
  connect(element.pageWatcher, 'storageChanged', element, heard);
  onTestFinished(() => localStorage.clear());
  fixtureSync('<iframe></iframe>').contentWindow.localStorage.setItem('key', 'value');
  await expect.poll(() => heard.mock.calls.length).toBe(1);
});

test('a counter of one’s own counts real clicks, and tells the page', async () => {
  const page = fixtureSync('<div><click-counter step="5" value="2"></click-counter></div>');
  const [counter, details] = [page.firstElementChild, []];
  page.addEventListener('counter-count', ({ detail }) => details.push(detail));
  await mouse.click(counter.shadowRoot.querySelector('button'));
  const shown = counter.shadowRoot.querySelector('.sk-lcd-number').value;
  expect([details, shown, counter.getAttribute('value')]).toEqual([[7], 7, '7']);
});
