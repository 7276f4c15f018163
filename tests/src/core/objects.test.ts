import { BaseObject, classNameOf, connect, Timer } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Counter } from '../support.js';

const named = (objectName, parent) => Object.assign(new BaseObject(parent), { objectName });

test('findChild prefers a direct child to a deeper one', () => {
  const root = new BaseObject();
  const branch = named('branch', root);
  const [, leaf] = [named('twin', branch), named('leaf', branch)];
  const twin = named('twin', root);
  expect(root.findChild('twin')).toBe(twin);
  expect(root.findChild('leaf')).toBe(leaf);
  expect(root.findChild('nobody')).toBeNull();
});

test('instanceof still tells subclasses apart', () => {
  const answers = [new Counter(), new Timer(), {}, null].map((value) => [
    value instanceof BaseObject,
    value instanceof Counter,
  ]);
  expect(answers.join(' ')).toBe('true,true true,false false,false false,false');
});

test('a class does not inherit the name of its base', () => {
  expect([new Counter(), new Timer()].map(classNameOf)).toEqual(['Counter', 'Timer']);
});

describe('Timer', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  function started(ms, parent) {
    const timer = new Timer(parent);
    timer.start(ms);
    return [timer, new SignalSpy(timer.timeout)];
  }

  test('repeats until it is stopped', () => {
    const [timer, spy] = started(10);
    vi.advanceTimersByTime(35);
    timer.stop();
    vi.advanceTimersByTime(35);
    expect([spy.count, timer.isActive]).toEqual([3, false]);
  });

  test('starts over with a new interval', () => {
    const [timer, spy] = started(10);
    vi.advanceTimersByTime(9);
    timer.setInterval(20);
    vi.advanceTimersByTime(39);
    expect(spy.count).toBe(1);
  });

  test('as a single shot, can be started again from its slot', () => {
    const [timer, spy] = started(10);
    timer.setSingleShot(true);
    connect(timer, 'timeout', timer, () => timer.start(), { singleShot: true });
    vi.advanceTimersByTime(100);
    expect(spy.count).toBe(2);
  });

  test('ends with its parent, for good', () => {
    const parent = new BaseObject();
    const [timer] = started(10, parent);
    parent.destroy();
    timer.start();
    expect(vi.getTimerCount()).toBe(0);
  });
});
