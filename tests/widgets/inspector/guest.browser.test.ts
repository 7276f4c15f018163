import { expect, onTestFinished, test, vi } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { Shop } from './sample.js';
import { inspect } from './support.js';

test.each([
  [
    'the diagram',
    'Diagram',
    '.sk-inspector-diagram',
    ['ArrowDown', 'Space', 'End'],
    ['n', 'Escape'],
  ],
  ['a switch', 'Connections', '[role=switch]', ['Space', 'PageDown'], ['n', 'Escape']],
  ['the tree', 'Objects', '.sk-inspector-tree', ['End', 'ArrowRight', 'Escape'], ['Escape', 'F4']],
  ['the log', 'Diagram', '.sk-inspector-log-list', ['ArrowDown', 'Home'], ['ArrowRight', 'Escape']],
  ['the filter', 'Diagram', '[type=text]', ['n', 'Space', 'ArrowLeft'], ['Escape']],
  ['the tabs', 'Diagram', '[role=tab]', ['ArrowRight', 'Space'], ['n']],
  ['the tool bar', 'Diagram', '[aria-pressed]', ['Space', 'ArrowRight'], ['n']],
])('%s keeps the keys that it uses, and lets others go on', async (_, tab, part, used, others) => {
  const { page, shop, log, all, button } = await inspect();
  shop.keys[0].click();
  await expect.poll(log).toHaveLength(3);
  const heard = [];
  page.addEventListener('keydown', ({ key }) => heard.push(key));
  await mouse.click(button(tab));
  all(part)[0].focus();
  await keyboard.press(...used, ...others);
  expect(heard).toEqual(others);
});

test('Escape closes the export and does not reach the page', async () => {
  const { page, all, button } = await inspect();
  const listener = vi.fn();
  page.addEventListener('keydown', listener);
  await mouse.click(button('Export'));
  await keyboard.press('Escape');
  await expect.poll(() => all('dialog[open]')).toEqual([]);
  expect(listener).not.toHaveBeenCalled();
});

test.each([
  ['hidden', (box, isOn) => (box.hidden = isOn)],
  ['display', (box, isOn) => (box.style.display = isOn ? 'none' : '')],
  ['visibility', (box, isOn) => (box.style.visibility = isOn ? 'hidden' : '')],
])('hidden by %s around it, it leaves no dialog, outline or cut', async (_, hide) => {
  const { page, shop, inspector, all, log, button, wireSwitch, treeRow } = await inspect();
  const box = page.appendChild(document.createElement('div'));
  box.append(inspector);
  await mouse.click(wireSwitch('clicked'));
  await mouse.click(treeRow('display'));
  await mouse.click(button('Export'));
  expect(all('dialog[open], :popover-open')).toHaveLength(2);
  hide(box, true);
  await expect.poll(() => all('dialog[open], :popover-open')).toEqual([]);
  await mouse.click(shop.keys[0]);
  expect(shop.till.total).toBe(1);
  const errors = vi.fn();
  addEventListener('error', errors);
  onTestFinished(() => removeEventListener('error', errors));
  hide(box, false);
  await expect.poll(() => (shop.till.sent.emit(), log().join())).toContain('sent');
  expect(errors).not.toHaveBeenCalled();
});

test('in another document it finds its target, hears its input and copies there', async () => {
  const { page, shop, inspector, rows, button, all } = await inspect(new Shop());
  const frame = page.appendChild(document.createElement('iframe'));
  frame.style.cssText = 'position: fixed; inset: 0; width: 900px; height: 850px; border: 0';
  const { contentDocument: inner, contentWindow } = frame;
  onTestFinished(() => inspector.remove());
  inner.documentElement.lang = 'ru';
  const root = inner.body.appendChild(inner.createElement('div')).attachShadow({ mode: 'open' });
  root.append(shop, inspector);
  await mouse.click(shop.keys[0]);
  shop.till.sent.emit(inner.body);
  await expect.poll(() => rows().join()).toMatch(/^Щелчок.*key0.*sent\(<body>\)/);

  const writeText = vi.spyOn(contentWindow.navigator.clipboard, 'writeText').mockResolvedValue();
  await mouse.click(button('Экспорт'));
  await mouse.click(button('Копировать'));
  expect(writeText).toHaveBeenCalledWith(inspector.toMermaid());
  await expect.poll(() => all('dialog')[0].textContent).toMatch(/Скопировано.*Закрыть/);
});

test('a refused copy is not called copied, and is offered by hand', async () => {
  const { button, all } = await inspect();
  const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error());
  onTestFinished(() => writeText.mockRestore());
  await mouse.click(button('Export'));
  await mouse.click(button('Copy'));
  await expect.poll(() => all('dialog[open]')).toHaveLength(2);
  expect(all('dialog')[0].textContent).not.toContain('Copied');
});
