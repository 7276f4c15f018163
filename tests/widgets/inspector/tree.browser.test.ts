import { BaseObject } from 'slotkit';
import { expect, test } from 'vitest';
import { keyboard, mouse, nextFrame } from '../../support/input.js';
import { Shop } from './sample.js';
import { inspect } from './support.js';

const boxOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x, y, width, height].map(Math.round);
};

test('the tree shows who owns whom, with like siblings in one row', async () => {
  const { tree } = await inspect();
  expect(tree()).toEqual([
    'Shop',
    '  Till',
    '  Printer',
    '  GridLayout',
    '  display: Label',
    '  PushButton ×6',
  ]);
});

test('the tree follows objects as they are made, renamed and destroyed', async () => {
  const { shop, tree } = await inspect();
  new BaseObject(shop.till.parent).objectName = 'new';
  shop.printer.destroy();
  await expect.poll(tree).toContain('  new: BaseObject');
  expect(tree()).not.toContain('  Printer');
});

test('a large fold opens a hundred rows at a time', async () => {
  const { tree, treeRow } = await inspect(new Shop(250));
  await mouse.click(treeRow('×250'));
  await keyboard.press('End');
  expect(tree().at(-1)).toContain('150 left');
  await mouse.click(treeRow('Show more'));
  await keyboard.press('End');
  expect(tree().at(-1)).toContain('(50 left');
});

test('selecting a widget outlines it, wherever it moves, and does not touch it', async () => {
  const { shop, treeRow, all } = await inspect();
  const before = shop.outerHTML;
  await mouse.click(treeRow('display'));
  expect(shop.outerHTML).toBe(before);
  shop.style.marginLeft = '70px';
  await expect.poll(() => boxOf(all('.outline')[0])).toEqual(boxOf(shop.display));
});

test('the outline goes when its widget is destroyed', async () => {
  const { shop, treeRow, all } = await inspect();
  await mouse.click(treeRow('display'));
  expect(all(':popover-open')).toHaveLength(1);
  shop.display.destroy();
  await expect.poll(() => all(':popover-open')).toEqual([]);
});

test('the keyboard opens a fold, selects in it and clears the selection', async () => {
  const { all, button } = await inspect();
  await mouse.click(button('Objects'));
  all('.sk-inspector-tree')[0].focus();
  await keyboard.press('End', 'ArrowRight', 'ArrowRight', 'ArrowDown');
  expect(all(':popover-open')[0].dataset.label).toBe('key1: PushButton');
  await keyboard.press('Escape');
  expect(all(':popover-open')).toEqual([]);
});

test('selecting an object does not move the tree from under the pointer', async () => {
  const { page, inspector, treeRow, wires } = await inspect();
  page.style.width = '360px';
  await nextFrame();
  await nextFrame();
  const offset = () => boxOf(treeRow('GridLayout'))[1] - boxOf(inspector)[1];
  const before = offset();
  await mouse.click(treeRow('GridLayout'));
  expect([wires(), offset()]).toEqual([[], before]);
});

test('an arrow closes its branch, and Right on a leaf stays there', async () => {
  const { tree, treeRow, all } = await inspect();
  await mouse.click(treeRow('display'));
  await keyboard.press('ArrowRight');
  expect(all(':popover-open')[0].dataset.label).toBe('display: Label');
  await mouse.click(treeRow('Shop').firstChild);
  expect(tree()).toEqual(['Shop']);
});
