import { defineWidget } from 'slotkit';
import { afterEach, expect, test, vi } from 'vitest';
import { axeViolations, devtools, emulateMedia, mouse, nextFrame } from '../../support/input.js';
import { Shop } from './sample.js';
import { inspect, isInside } from './support.js';

afterEach(() => {
  vi.useRealTimers();
  return emulateMedia({ colorScheme: 'light' });
});

async function isCollected(reference) {
  await devtools('HeapProfiler.collectGarbage');
  return reference.deref() === undefined;
}

test.each([
  ['there is no for attribute', null, '', 'Set the "for" attribute'],
  ['the id is unknown', null, 'for="nobody"', 'Cannot find an element with the id "nobody"'],
  ['the target is a plain element', 'div', 'for="target"', 'not a Slotkit widget'],
  ['the target is an inspector', 'signal-inspector', 'for="target"', 'it is an inspector'],
])('it says so when %s', async (_, tag, attributes, text) => {
  const { message } = await inspect(tag && document.createElement(tag), attributes);
  expect(message()).toContain(text);
});

test('a target that comes later is heard from its first signal', async () => {
  const { page, log, message } = await inspect(null);
  const shop = Object.assign(new Shop(), { id: 'target' });
  page.append(shop);
  shop.keys[0].click();
  await expect.poll(log).toHaveLength(3);
  expect(message()).toBe('');
});

test('it waits for a tag to be defined', async () => {
  const { message, tree } = await inspect(document.createElement('late-shop'));
  expect(message()).toContain('not defined yet');
  defineWidget('late-shop', class LateShop extends Shop {});
  await expect.poll(() => tree()[0]).toBe('LateShop');
});

test('it says so when its target leaves the page', async () => {
  const { shop, message } = await inspect();
  shop.remove();
  await expect.poll(message).toContain('Cannot find');
});

test('from inside a shadow root it finds a target outside', async () => {
  const { page, inspector, tree } = await inspect();
  page.appendChild(document.createElement('div')).attachShadow({ mode: 'open' }).append(inspector);
  expect(tree()[0]).toBe('Shop');
});

test('it speaks Russian on a Russian page', async () => {
  const { page, button } = await inspect();
  page.lang = 'ru';
  await expect.poll(() => button('Пауза')).toBeDefined();
});

test('the log keeps neither a payload nor a destroyed sender alive', async () => {
  const { shop, log } = await inspect();
  const references = (() => {
    const payload = { cells: new Array(1_000_000).fill(0) };
    const key = shop.keys.pop();
    shop.till.sent.emit(payload);
    key.click();
    key.destroy();
    return [new WeakRef(payload), new WeakRef(key)];
  })();
  await expect.poll(() => log()[0]).toContain('{cells: (1000000) [0, 0, 0, 0, …]}');
  for (const reference of references) await expect.poll(() => isCollected(reference)).toBe(true);
});

test('a removed inspector can be collected while its target lives', async () => {
  const { shop, reference } = await (async () => {
    const { shop, inspector, all } = await inspect();
    shop.keys[0].click();
    all('input[role=switch]')[0].click();
    inspector.remove();
    return { shop, reference: new WeakRef(inspector) };
  })();
  await expect.poll(() => isCollected(reference)).toBe(true);
  expect(shop.isConnected).toBe(true);
});

test('a removed inspector leaves no timer, outline or connection', async () => {
  const { page, shop, inspector, treeRow, all } = await inspect();
  await mouse.click(treeRow('display'));
  inspector.remove();
  expect(all(':popover-open')).toEqual([]);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  page.append(inspector);
  shop.till.sent.emit();
  expect(vi.getTimerCount()).toBe(2);
  inspector.remove();
  shop.till.sent.emit();
  expect([vi.getTimerCount(), shop.connections]).toEqual([0, []]);
});

test.each(['light', 'dark'])('axe finds nothing in the %s theme', async (colorScheme) => {
  await emulateMedia({ colorScheme });
  const { shop, inspector, log, button, wireSwitch, treeRow } = await inspect();
  expect(await axeViolations(inspector)).toEqual([]);
  shop.keys[0].click();
  await expect.poll(log).toHaveLength(3);
  await mouse.click(wireSwitch('discard'));
  await mouse.click(treeRow('Till'));
  await mouse.click(button('Step'));
  expect(await axeViolations(inspector)).toEqual([]);
  await mouse.click(button('Export'));
  expect(await axeViolations(inspector)).toEqual([]);
});

test.each(['en', 'ru'])('at 320 px nothing is cut off, in %s', async (lang) => {
  const { page, shop, inspector, log, all } = await inspect();
  Object.assign(page, { lang }).style.width = '320px';
  shop.till.sent.emit('x'.repeat(500));
  await expect.poll(log).toHaveLength(1);
  await nextFrame();
  const edge = inspector.getBoundingClientRect().right;
  const beyond = all('button, input, [part], .card').filter(
    (element) => element.getBoundingClientRect().right > edge,
  );
  expect(beyond).toEqual([]);
});

test.each(['height', 'maxHeight'])('it fits a %s that the page sets', async (property) => {
  const { inspector, all } = await inspect();
  inspector.style[property] = '300px';
  const [panel, list] = all('.sk-inspector-panel, .sk-inspector-log-list');
  expect([panel.offsetHeight, isInside(list, panel)]).toEqual([300, true]);
});

test.each([
  [450, 330],
  [340, 400],
])('at %i x %i a chain, a card and the way to undo a cut are all in sight', async (w, h) => {
  const { shop, inspector, log, all, button } = await inspect();
  inspector.style.cssText = `width: ${w}px; height: ${h}px`;
  await mouse.click(shop.keys[0]);
  await expect.poll(log).toHaveLength(3);
  await mouse.click(all('.wire')[0]);
  const [wiring, diagram, list] = all(
    '.sk-inspector-wiring, .sk-inspector-diagram, [role=listbox][aria-label=Deliveries]',
  );
  expect(all('[part~=emission]').map((row) => isInside(row, list))).toEqual([true, true, true]);
  expect(isInside(all('.card')[0], diagram)).toBe(true);
  expect(isInside(button('Restore all'), wiring)).toBe(true);
  expect(isInside(diagram, all('.sk-tab-widget')[0])).toBe(true);
});

test('the theme is a property too, and a bad one follows the system and says so', async () => {
  const { inspector, all } = await inspect(new Shop(), 'for="target" theme=" DARK "');
  const scheme = () => getComputedStyle(all('.sk-inspector-panel')[0]).colorScheme;
  expect([inspector.theme, scheme()]).toEqual(['dark', 'dark']);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  inspector.theme = 'pink';
  await expect.poll(scheme).toBe('light dark');
  expect(warn.mock.calls.join()).toContain('theme="pink"');
  warn.mockRestore();
});
