import { SignalSpy } from 'slotkit/testing';
import { expect, test } from 'vitest';
import { Counter } from '../support.js';

function spied() {
  const counter = new Counter();
  return [counter, new SignalSpy(counter.valueChanged)];
}

test('it counts and keeps values until it is stopped', () => {
  const [counter, spy] = spied();
  counter.setValue(1);
  counter.setValue(2);
  spy.stop();
  counter.setValue(3);
  expect([spy.count, spy.values, counter.connections]).toEqual([2, [1, 2], []]);
});

test('wait() gives the next value', async () => {
  const [counter, spy] = spied();
  counter.setValue(1);
  const next = spy.wait();
  counter.setValue(2);
  expect(await next).toBe(2);
});

test('wait() rejects on a time-out', async () => {
  await expect(spied()[1].wait(5)).rejects.toThrow('within 5 ms');
});

test('wait() rejects when the owner is destroyed', async () => {
  const [counter, spy] = spied();
  const next = spy.wait();
  counter.destroy();
  await expect(next).rejects.toThrow('destroyed');
});

test('given an object in place of its signal, a spy says what it takes', () => {
  expect(() => new SignalSpy({}, 'clicked')).toThrow(/takes the signal itself/);
});
