import { BaseObject, LineEdit, Widget } from 'slotkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commands } from 'vitest/browser';
import { keyboard, mouse, touch, useTouch } from '../../support/input.js';
import { Hinted, mount, mountColumn, probe } from '../widgets.js';

test('the wheel goes to the first widget that accepts it, with a positive angle for up', async () => {
  const log = [];
  const outer = mount(probe('outer', log, ['wheel']));
  const inner = probe('inner', log, ['wheel'], { accepted: [], parent: outer });
  await mouse.move(inner);
  await commands.mouse('wheel', 0, -120);
  await expect.poll(() => log).toEqual(['inner:wheel', 'outer:wheel']);
  const { angleDelta, native } = outer.lastEvent;
  expect([angleDelta, native.defaultPrevented]).toEqual([{ x: 0, y: 120 }, true]);
});

test('the pointer enters and leaves a widget once, whatever children it crosses', async () => {
  const log = [];
  await mouse.move({ x: 900, y: 600 });
  const [first, second] = ['first', 'second'].map((name) => probe(name, log, ['enter', 'leave']));
  const top = mountColumn(first, second);
  top.enterEvent = () => log.push('top:enter');
  top.leaveEvent = () => log.push('top:leave');
  for (const target of [first, second, { x: 900, y: 600 }]) await mouse.move(target);
  expect(log).toEqual([
    'top:enter',
    'first:enter',
    'first:leave',
    'second:enter',
    'second:leave',
    'top:leave',
  ]);
});

test('a finger that rests asks for one context menu, and a tap for none', async () => {
  const log = [];
  await useTouch();
  const pad = mount(probe('pad', log, ['contextMenu']));
  await touch.tap(pad);
  await touch.start(pad);
  expect(log).toEqual([]);
  await expect.poll(() => log).toEqual(['pad:contextMenu']);
  await touch.end();
  expect(log).toHaveLength(1);
});

test.each([
  [Widget, 'dropEvent', 'FileDrop'],
  [BaseObject, 'timerEvent', 'Timer'],
])('a handler that is never called warns once, and names the way out', (Base, handler, wayOut) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  class Mine extends Base {
    [handler]() {}
  }
  for (const Type of [Mine, Mine, Hinted]) new Type();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(`${handler}.*${wayOut}`)]]);
});

test('a focus proxy takes the focus of its widget', async () => {
  const [outer, field] = [new Hinted(), new LineEdit()];
  mountColumn(outer, field);
  outer.setFocusProxy(field);
  outer.focus();
  await keyboard.type('a');
  expect([field.text, outer.hasFocus]).toEqual(['a', true]);
});
