import { connect, LineEdit } from 'slotkit';
import { expect, test } from 'vitest';
import { keyboard, mouse, nextFrame, touch } from '../../support/input.js';
import { Shop } from './sample.js';
import { inspect, isInside } from './support.js';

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

test('the filter keeps rows with every word, and drops those with a -word', async () => {
  const { shop, log, all } = await inspect();
  shop.keys[0].click();
  await mouse.click(all('input[type=text]')[0]);
  await keyboard.type('TOTAL -queued');
  await expect.poll(log).toEqual([chain(0, 1)[1].trim()]);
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
  await expect.poll(() => button('Step').disabled).toBe(false);
  await mouse.click(button('Step'));
  expect([log(), lit()]).toEqual([chain(0, 1).slice(0, 1), ['clicked → add']]);
  await mouse.click(button('Step'));
  expect([log(), lit()]).toEqual([chain(0, 1).slice(0, 2), ['totalChanged → setNum']]);
});

test('the arrow keys walk the log, from the last input', async () => {
  const { shop, log, current, button } = await inspect();
  shop.till.sent.emit();
  await mouse.click(shop.keys[0]);
  await expect.poll(log).toHaveLength(4);
  button('Step').focus();
  await keyboard.press('Tab', 'ArrowDown', 'ArrowDown');
  expect(current()).toBe(chain(0, 1)[1].trim());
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

test('each input has a heading, and what came between them is folded', async () => {
  const { shop, rows } = await inspect();
  const field = new LineEdit('', shop);
  shop.grid.addWidget(field, 3, 0, 1, 6);
  connect(field, 'textChanged', shop.printer, 'discard');
  await mouse.click(shop.keys[0]);
  await expect.poll(() => shop.printer.printed).toHaveLength(1);
  for (const tick of [1, 2, 3]) shop.till.sent.emit(tick);
  await touch.tap(shop.keys[1]);
  await expect.poll(() => shop.printer.printed).toHaveLength(2);
  await keyboard.press('Space');
  field.focus();
  await keyboard.type('a');
  const indented = (lines) => lines.map((line) => `  ${line}`);
  await expect
    .poll(rows)
    .toEqual([
      ...['Click', ...indented(chain(0, 1))],
      ...['Timers and other causes', '  Till.sent(3) → Printer.discard direct ×3'],
      ...['Tap', ...indented(chain(1, 2))],
      ...['Key Space', ...indented(chain(1, 3))],
      ...['Key A', '  LineEdit.textChanged("a") → Printer.discard direct'],
    ]);
});

test('a held key is one input', async () => {
  const { shop, rows } = await inspect();
  shop.keys[0].focus();
  for (let i = 0; i < 3; i++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  await expect.poll(() => rows().slice(0, 2)).toEqual(['Key Enter', `  ${chain(0, 1)[0]} ×3`]);
});

test('a click on the inspector is no input, even if the widget reacts to it', async () => {
  const { shop, inspector, rows, all } = await inspect();
  inspector.addEventListener('pointerdown', () => shop.till.sent.emit());
  await mouse.click(all('input[type=text]')[0]);
  await expect.poll(() => rows()[0]).toBe('Timers and other causes');
});

/** Logs this many rows that no input has caused. */
function chatter(shop, count) {
  for (let i = 0; i < count; i++) {
    connect(shop.till, 'sent', shop, { [`slot${i}`]: () => {} }[`slot${i}`]);
  }
  shop.till.sent.emit();
}

test('without an input the log shows its newest row, and builds only those in sight', async () => {
  const { shop, log, all } = await inspect();
  chatter(shop, 500);
  await expect.poll(() => log().at(-1)).toContain('slot499');
  expect(isInside(all('[part~=emission]').at(-1), all('.sk-inspector-log-list')[0])).toBe(true);
  expect(log().length).toBeLessThan(50);
});

test('the last input stays in sight, until the user scrolls away or acts again', async () => {
  const { shop, rows, all } = await inspect();
  const [list] = all('.sk-inspector-log-list');
  const isShown = (text) =>
    all('[role=option]').some((row) => row.textContent.includes(text) && isInside(row, list));
  chatter(shop, 100);
  await mouse.click(shop.keys[0]);
  shop.till.sent.emit();
  await expect.poll(() => rows().slice(-5).join()).not.toContain('key0');
  await expect.poll(() => isShown('Click') && isShown('key0') && isShown('slot3')).toBe(true);
  list.scrollTop = 0;
  await mouse.move(list);
  shop.till.add();
  await expect.poll(() => all('[role=option]').at(-1).ariaSetSize).toBe('210');
  await nextFrame();
  expect(list.scrollTop).toBe(0);
  await mouse.click(shop.keys[1]);
  await expect.poll(() => isShown('key1')).toBe(true);
});

test('Step starts at the last input, and Back goes to what ran before it', async () => {
  const { shop, log, current, button } = await inspect();
  await mouse.click(shop.keys[0]);
  await mouse.click(shop.keys[1]);
  shop.till.sent.emit();
  await expect.poll(log).toHaveLength(7);
  await mouse.click(button('Step'));
  expect([current(), button('Pause').ariaPressed]).toEqual([chain(1, 2)[0], 'true']);
  await mouse.click(button('Back'));
  expect(current()).toBe(chain(0, 1)[2].trim());
});

test('a click on a row pauses there and spells the row out, and resuming lets go of it', async () => {
  const { shop, log, current, all, button } = await inspect();
  shop.keys[0].click();
  await expect.poll(log).toHaveLength(3);
  await mouse.click(all('[part~=emission]')[1]);
  const line = chain(0, 1)[1].trim();
  expect([current(), all('.sk-inspector-log > .note')[0].textContent]).toEqual([line, line]);
  await mouse.click(button('Pause'));
  expect([current(), button('Pause').ariaPressed]).toEqual(['', 'false']);
});

test('a command that would do nothing is disabled, and Enter past the end clears nothing', async () => {
  const { shop, log, button } = await inspect();
  const disabled = () => ['Clear', 'Back', 'Step'].filter((name) => button(name).disabled);
  expect(disabled()).toEqual(['Clear', 'Back', 'Step']);
  shop.keys[0].click();
  await expect.poll(disabled).toEqual([]);
  button('Step').focus();
  await keyboard.press(...Array(6).fill('Enter'));
  expect([disabled(), log()]).toEqual([['Step'], chain(0, 1)]);
});

test('the filter finds what a switch, a wire or a row prints, in Russian too', async () => {
  const { page, shop, log, wires, all } = await inspect(new Shop());
  page.lang = 'ru';
  shop.keys[0].click();
  await expect.poll(() => log().join()).toContain('в очереди');
  const [switches, lines] = [wires(), log()];
  const found = async (text) => {
    all('.sk-line-edit')[0].setText(text);
    await nextFrame();
    return log();
  };
  for (const [i, line] of lines.entries()) {
    expect(await found(switches[i])).toEqual([line.trim()]);
    expect(await found(line)).toEqual([line.trim()]);
  }
});
