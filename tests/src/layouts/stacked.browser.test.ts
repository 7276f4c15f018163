import { GridLayout, HBoxLayout, SpacerItem, StackedLayout, Widget } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { Hinted, mount, rectOf } from '../widgets.js';

test('a stacked layout shows one page, in the room that the largest needs', () => {
  const top = mount(new Widget(), { width: 'max-content' });
  const [stack, small, large] = [new StackedLayout(top), new Hinted(50, 20), new Hinted(120, 60)];
  const spy = new SignalSpy(stack.currentChanged);
  expect([stack.addWidget(small), stack.addWidget(large)]).toEqual([0, 1]);
  expect([rectOf(small), large.isVisible]).toEqual([[0, 0, 120, 60], false]);
  stack.setCurrentIndex(1);
  expect([small.isVisible, large.isVisible]).toEqual([false, true]);
  large.destroy();
  expect([stack.count, stack.currentWidget, spy.values]).toEqual([1, small, [0, 1, 0]]);
});

test('a box layout takes a spacer item', () => {
  const [row, widget] = [new HBoxLayout(mount(new Widget(), { width: '300px' })), new Hinted()];
  row.addItem(new SpacerItem(10, 10, 'Expanding', 'Minimum'));
  row.addWidget(widget);
  expect(rectOf(widget)).toEqual([250, 0, 50, 20]);
});

test('a grid takes an alignment in place of the spans', () => {
  const [grid, widget] = [new GridLayout(mount(new Widget(), { width: '300px' })), new Hinted()];
  grid.addWidget(widget, 0, 0, { horizontal: 'end' });
  expect(rectOf(widget)).toEqual([250, 0, 50, 20]);
});
