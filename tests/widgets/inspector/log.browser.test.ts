import { BaseObject, connect, processEvents, Signal } from 'slotkit';
import { expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { Shop, Till } from './sample.js';
import { inspect } from './support.js';

const chain = (key, total) => [
  `key${key}: PushButton.clicked() → Till.add direct`,
  `  Till.totalChanged(${total}) → display: Label.setNum direct`,
  `  Till.totalChanged(${total}) → Printer.print queued`,
];

test('a click is logged with sender, signal, payload, receiver, slot and type', async () => {
  const { shop, log } = await inspect();
  await mouse.click(shop.keys[2]);
  await expect.poll(log).toEqual(chain(2, 1));
});

test('a queued delivery stands under its own cause, though others ran in between', async () => {
  const { shop, log } = await inspect();
  shop.keys[0].click();
  shop.keys[1].click();
  await expect.poll(log).toEqual([...chain(0, 1), ...chain(1, 2)]);
});

test('a call queued before the inspector came takes no cause from a later one', async () => {
  const { page, shop, inspector, log } = await inspect();
  inspector.remove();
  shop.keys[0].click();
  page.append(inspector);
  shop.keys[1].click();
  await expect.poll(log).toEqual([...chain(1, 2), 'Till.totalChanged(1) → Printer.print queued']);
});

test('a slot that runs the event queue is not the cause of what waited there', async () => {
  const { shop, log } = await inspect();
  connect(shop.keys[1], 'toggled', shop, processEvents);
  shop.keys[0].click();
  shop.keys[1].toggled.emit(true);
  await expect.poll(() => log().slice(0, 3)).toEqual(chain(0, 1));
});

test('another widget, another inspector and its own controls stay out of the log', async () => {
  const { page, shop, log, button, tree } = await inspect();
  const other = page.appendChild(new Shop());
  const inner = document.createElement('signal-inspector');
  inner.htmlFor = 'target';
  inner.setParent(shop);
  inner.style.top = '2000px';
  await mouse.click(button('Clear'));
  other.keys[0].click();
  shop.keys[3].click();
  await expect.poll(log).toEqual(chain(3, 1));
  expect(tree().join()).not.toContain('Inspector');
});

test('a chain is followed through objects that the target does not own', async () => {
  const { shop, log } = await inspect();
  const [first, second] = [new Till(), new Till()];
  connect(shop.till, 'sent', first, 'add');
  connect(first, 'totalChanged', second, 'add');
  shop.till.sent.emit();
  await expect.poll(log).toContain('  Till.totalChanged(1) → Till.add direct');
});

test('the log keeps the last 200 deliveries', async () => {
  const { shop, log } = await inspect();
  for (let i = 1; i <= 5000; i++) shop.till.sent.emit(i);
  await expect.poll(() => log().at(-1)).toContain('sent(5000)');
  expect(log()).toHaveLength(200);
});

test('thousands of like effects are counted, and leave their cause in the log', async () => {
  const { shop, log } = await inspect();
  connect(shop.keys[0], 'toggled', shop, function flood() {
    for (let i = 0; i < 5000; i++) shop.till.sent.emit(i);
    shop.till.add();
  });
  shop.keys[0].toggled.emit(true);
  await expect.poll(log).toHaveLength(28);
  expect(log()[0]).toContain('Shop.flood direct +4975 more');
  expect(log().at(-2)).toContain('setNum');
});

test('the filter keeps rows with every word, and drops those with a -word', async () => {
  const { shop, log, all } = await inspect();
  shop.keys[0].click();
  await mouse.click(all('input[type=text]')[0]);
  await keyboard.type('TOTAL -queued');
  await expect.poll(log).toEqual([chain(0, 1)[1].trim()]);
});

test('what the filter hides cannot push a match out of the log', async () => {
  const { shop, log, all } = await inspect();
  all('.sk-line-edit')[0].setText('clicked');
  shop.keys[0].click();
  for (let i = 0; i < 5000; i++) shop.till.sent.emit(i);
  await expect.poll(log).toEqual([chain(0, 1)[0]]);
});

test('a pause holds the log while the program runs, and resuming catches up', async () => {
  const { shop, inspector, log, button } = await inspect();
  await mouse.click(button('Pause'));
  shop.keys[0].click();
  await expect.poll(() => inspector.shadowRoot.textContent).toContain('3 waiting');
  expect([log(), shop.display.text]).toEqual([[], '1']);
  await mouse.click(button('Pause'));
  await expect.poll(log).toEqual(chain(0, 1));
});

test('each step lets one waiting delivery in, and lights its wire alone', async () => {
  const { shop, log, lit, button } = await inspect();
  await mouse.click(button('Pause'));
  shop.keys[0].click();
  await mouse.click(button('Step'));
  expect([log(), lit()]).toEqual([chain(0, 1).slice(0, 1), ['clicked → add']]);
  await mouse.click(button('Step'));
  expect([log(), lit()]).toEqual([chain(0, 1).slice(0, 2), ['totalChanged → setNum']]);
});

test('stepping a running log pauses it at the head of the last chain', async () => {
  const { shop, current, button } = await inspect();
  shop.keys[0].click();
  shop.keys[1].click();
  await mouse.click(button('Step'));
  expect([current(), button('Pause').ariaPressed]).toEqual([chain(1, 2)[0], 'true']);
  await mouse.click(button('Back'));
  expect(current()).toBe(chain(0, 1)[1].trim());
});

test('the arrow keys walk the log', async () => {
  const { shop, log, current, all } = await inspect();
  shop.keys[0].click();
  await expect.poll(log).toHaveLength(3);
  all('.sk-inspector-log-list')[0].focus();
  await keyboard.press('Home', 'ArrowDown');
  expect(current()).toBe(chain(0, 1)[1].trim());
});

test('the log shows its newest row', async () => {
  const { shop, log, all } = await inspect();
  for (let i = 0; i < 100; i++) shop.till.sent.emit(i);
  await expect.poll(log).toHaveLength(100);
  const [list] = all('.sk-inspector-log-list');
  expect(list.scrollTop + list.clientHeight).toBeCloseTo(list.scrollHeight, -1);
});

test('markup in a name or a payload stays text', async () => {
  const { shop, log, all } = await inspect();
  shop.till.objectName = '<img src=x>';
  shop.till.sent.emit('<img src=y>');
  await expect
    .poll(log)
    .toEqual(['<img src=x>: Till.sent("<img src=y>") → Printer.discard direct']);
  expect(all('img')).toEqual([]);
});

test('a class whose name was minified is told by its base class', async () => {
  const { shop, log } = await inspect();
  class e extends BaseObject {
    ping = new Signal(this);
  }
  const source = new e(shop);
  connect(source, 'ping', shop.printer, 'discard');
  source.ping.emit();
  await expect.poll(log).toEqual(['e (BaseObject).ping() → Printer.discard direct']);
});
