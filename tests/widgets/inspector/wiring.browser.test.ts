import { Subject } from 'rxjs';
import { Action, connect, ToolBar } from 'slotkit';
import { expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/input.js';
import { Shop, Till } from './sample.js';
import { inspect } from './support.js';

test('like objects are one node of the diagram', async () => {
  const { all } = await inspect(new Shop(30));
  expect(all('.senders b').map((title) => title.textContent)).toEqual(['PushButton ×30', 'Till']);
  expect(all('.wire')).toHaveLength(4);
});

test('an object that is wired differently leaves the fold', async () => {
  const { shop, inspector } = await inspect();
  connect(shop.keys[0], 'clicked', shop.printer, 'discard');
  expect(inspector.toMermaid()).toMatch(/PushButton ×5[^]*key0: PushButton/);
});

test('a wire lights up as it delivers, and then goes dark', async () => {
  const { shop, lit } = await inspect();
  await expect.poll(() => (shop.till.sent.emit(), lit())).toEqual(['sent → discard']);
  await expect.poll(lit).toEqual([]);
});

test('connections that come and go appear and disappear', async () => {
  const { shop, wires } = await inspect();
  const connection = connect(new Subject(), shop.till, 'add');
  await expect.poll(wires).toContain('Observable → add RxJS → Till');
  connection.disconnect();
  await expect.poll(wires).toHaveLength(4);
});

test('a switch cuts its wire and no other, and restores it', async () => {
  const { shop, wireSwitch, all } = await inspect();
  await mouse.click(wireSwitch('setNum'));
  shop.till.add();
  await expect.poll(() => shop.printer.printed).toEqual([1]);
  expect([shop.display.text, all('.wire.cut').length]).toEqual(['0', 1]);
  await keyboard.press('Space');
  shop.till.add();
  expect(shop.display.text).toBe('2');
});

test('a click on a wire of the diagram cuts it', async () => {
  const { shop, all, wireSwitch } = await inspect();
  await mouse.click(all('.wire')[0]);
  shop.keys[0].click();
  expect([shop.till.total, wireSwitch('clicked').checked]).toEqual([0, false]);
});

test('two nameless functions on one signal have a switch each', async () => {
  const shop = new Shop();
  const calls = [];
  connect(shop.till, 'sent', shop, () => calls.push('first'));
  connect(shop.till, 'sent', shop, () => calls.push('second'));
  const { wireSwitch } = await inspect(shop);
  await mouse.click(wireSwitch('sent → function'));
  shop.till.sent.emit();
  expect(calls).toEqual(['second']);
});

test('a folded wire stays cut for objects that join the fold', async () => {
  const { shop, wireSwitch } = await inspect();
  await mouse.click(wireSwitch('clicked'));
  const key = shop.addKey();
  await expect.poll(() => key.connections[0].isBlocked).toBe(true);
});

test('with one object of a fold selected, a switch cuts its connection alone', async () => {
  const { shop, wireSwitch, treeRow, wires } = await inspect();
  await mouse.click(treeRow('PushButton ×6'));
  await mouse.click(treeRow('key4'));
  expect(wires()).toEqual(['clicked → add key4: PushButton → Till']);
  await mouse.click(wireSwitch('clicked'));
  for (const key of shop.keys) key.click();
  expect(shop.till.total).toBe(5);
});

test.each([
  ['Restore all', ({ button }) => mouse.click(button('Restore all'))],
  ['removing the inspector', ({ inspector }) => inspector.remove()],
  ['hiding the inspector', ({ inspector }) => inspector.hide()],
  ['destroying the inspector', ({ inspector }) => inspector.destroy()],
  ['another target', ({ inspector }) => inspector.setAttribute('for', 'other')],
])('%s restores what it cut, and not what the program blocked', async (_, act) => {
  const view = await inspect();
  const { shop } = view;
  const [blocked] = shop.keys[1].connections;
  blocked.setBlocked(true);
  await mouse.click(view.wireSwitch('clicked'));
  shop.keys[0].click();
  expect(shop.till.total).toBe(0);
  await act(view);
  shop.keys[0].click();
  expect([shop.till.total, blocked.isBlocked]).toEqual([1, true]);
});

test('the focus stays in the list after Restore all', async () => {
  const { inspector, wireSwitch, button } = await inspect();
  await mouse.click(wireSwitch('setNum'));
  await mouse.click(button('Restore all'));
  expect(inspector.shadowRoot.activeElement.role).toBe('switch');
});

test('the export shows the diagram as Mermaid', async () => {
  const { button, all } = await inspect();
  await mouse.click(button('Export'));
  expect(all('dialog[open] textarea')[0].value).toBe(`flowchart LR
  PushButton[["PushButton ×6"]]
  Till["Till"]
  Label["display: Label"]
  Printer["Printer"]
  PushButton -->|"clicked → add"| Till
  Till -->|"totalChanged → setNum"| Label
  Till -.->|"totalChanged → print"| Printer
  Till -->|"sent → discard"| Printer
`);
});

test('a name cannot break out of its Mermaid label', async () => {
  const { shop, inspector } = await inspect();
  shop.till.objectName = '"]\n<b>#1';
  expect(inspector.toMermaid()).toContain('Till["#34;]#10;#60;b#62;#35;1: Till"]');
});

test('a step scrolls a long diagram to its wire', async () => {
  const shop = new Shop();
  const tills = [...'abcdefghijklmnop'].map((objectName) => {
    const till = Object.assign(new Till(shop), { objectName });
    connect(till, 'sent', shop.printer, 'discard');
    return till;
  });
  const { all, button } = await inspect(shop);
  tills.at(-1).sent.emit();
  await expect.poll(() => button('Step').disabled).toBe(false);
  await mouse.click(button('Step'));
  const [wire, pane] = ['.wire.lit', '.sk-inspector-diagram'].map((one) =>
    all(one)[0].getBoundingClientRect(),
  );
  expect([wire.top > pane.top, wire.bottom < pane.bottom]).toEqual([true, true]);
});

test('wires between the same two nodes share one Mermaid arrow', async () => {
  const { shop, inspector } = await inspect();
  connect(shop.till, 'sent', shop.printer, 'print');
  expect(inspector.toMermaid()).toContain('Till -->|"sent → discard<br>sent → print"| Printer');
});

test('objects wired to different classes do not fold, though their slots share a name', async () => {
  const { shop, inspector } = await inspect(new Shop(0));
  for (const receiver of [shop, shop.printer, shop.display]) {
    connect(new Till(shop), 'sent', receiver, () => {});
  }
  expect(inspector.toMermaid()).not.toContain('×');
});

test("the toolkit's own wires are left out, and what follows from them keeps its cause", async () => {
  const shop = new Shop(0);
  const bar = new ToolBar('Tools', shop);
  const action = new Action('Add', shop);
  bar.addAction(action);
  connect(shop.till, 'sent', action, 'trigger');
  connect(bar, 'actionTriggered', shop.printer, 'discard');
  const { inspector, log } = await inspect(shop);
  shop.till.sent.emit();
  await expect
    .poll(() => log().slice(1))
    .toEqual([
      'Till.sent() → Action.trigger direct',
      '  ToolBar.actionTriggered(Action) → Printer.discard direct',
    ]);
  expect(inspector.toMermaid()).not.toMatch(/ToolButton|ActionList|function/);
});

test('a drag that starts on a wire cuts nothing', async () => {
  const { all } = await inspect();
  await mouse.move(all('.wire')[0]);
  await mouse.down();
  await mouse.move(all('.card')[1]);
  await mouse.up();
  expect(all('.wire.cut')).toEqual([]);
});
