import { BehaviorSubject, filter, map, of, Subject } from 'rxjs';
import { BaseObject, connect, disconnect, processEvents, Signal, traceDeliveries } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Counter, fail, uncaughtErrors } from '../support.js';

const pair = () => [new Counter(), new Counter()];

test('two counters connected both ways settle after one change', () => {
  const [a, b] = pair();
  const spy = new SignalSpy(a.valueChanged);
  connect(a, 'valueChanged', b, 'setValue');
  connect(b, 'valueChanged', a, 'setValue');
  a.setValue(7);
  expect([b.value, spy.values]).toEqual([7, [7]]);
});

test('a queued call arrives by itself, but not inside emit', async () => {
  const [a, b] = pair();
  connect(a, 'valueChanged', b, 'setValue', { type: 'queued' });
  a.setValue(1);
  expect(b.value).toBe(0);
  await expect.poll(() => b.value).toBe(1);
});

test('an endless chain of queued calls leaves room for timers', async () => {
  const a = new Counter();
  connect(a, 'valueChanged', a, (value) => a.setValue(value + 1), { type: 'queued' });
  a.setValue(1);
  await expect.poll(() => a.value).toBeGreaterThan(3);
  a.destroy();
});

test('a blocked connection is silent, and keeps its place', () => {
  const [a, b] = pair();
  const log = [];
  const first = connect(a, 'valueChanged', b, (value) => log.push(`first ${value}`));
  connect(a, 'valueChanged', b, (value) => log.push(`second ${value}`));
  first.setBlocked(true);
  a.setValue(1);
  first.setBlocked(false);
  a.setValue(2);
  expect(log).toEqual(['second 1', 'first 2', 'second 2']);
});

test('both ends list a connection by name, until it ends', () => {
  const [a, b] = pair();
  connect(a, 'valueChanged', b, 'setValue', { type: 'queued' });
  const names = { signalName: 'valueChanged', slotName: 'setValue', type: 'queued' };
  expect([a.connections, b.connections]).toMatchObject([[names], [names]]);
  b.destroy();
  expect(a.connections).toEqual([]);
});

describe('from plain JavaScript', () => {
  test.each([
    [(a, b) => connect(a, 'valueChange', b, 'setValue'), /Counter has no signal.*valueChanged/],
    [(a, b) => connect(a, 'valueChanged', b, 'setValu'), /no slot "setValu".*setValue/],
    [(a, b) => connect(a, 'valueChanged', b, 'value'), /no slot "value"/],
    [(a) => connect(a, 'valueChanged', {}, 'toString'), /receiver must be a BaseObject/],
    [(a) => connect(a, 'valueChanged', () => {}), /receiver must be a BaseObject/],
    [(a, b) => connect(a.valueChanged, b, 'setValue'), /connect\(sender, 'signal'/],
    [(a, b) => connect(a, 'valueChanged', b, 'setValue', { type: 'Queued' }), /"Queued".*queued/],
    [(a, b) => connect(a, 'valueChanged', b, b.setValue(0)), /name in quotes or a function/],
    [(a) => disconnect(a, 'changed'), /no signal "changed"/],
    [(a, b) => (b.destroy(), connect(a, 'valueChanged', b, 'setValue')), /is destroyed/],
    [() => new Signal(), /new Signal\(this\)/],
    [() => new BaseObject({}), /parent must be/],
    [(a) => a.setParent(new BaseObject(a)), /own ancestor/],
  ])('%s names its mistake', (mistake, message) => {
    const [a, b] = pair();
    expect(() => mistake(a, b)).toThrow(message);
    expect(a.connections).toEqual([]);
  });
});

describe('a slot that throws', () => {
  test.each(['direct', 'queued'])('is reported and stops nothing else (%s)', (type) => {
    const errors = uncaughtErrors();
    const [a, b] = pair();
    connect(a, 'valueChanged', b, (value) => fail(`at ${value}`), { type });
    connect(a, 'valueChanged', b, 'setValue', { type });
    a.setValue(1);
    a.setValue(2);
    processEvents();
    expect([errors, b.value, b.sender()]).toEqual([['at 1', 'at 2'], 2, null]);
  });

  test('does not stop a destruction', () => {
    const errors = uncaughtErrors();
    const [a, b] = pair();
    const child = new BaseObject(a);
    connect(a, 'destroyed', b, () => fail('late'));
    a.destroy();
    expect([errors, child.isDestroyed]).toEqual([['late'], true]);
  });
});

describe('RxJS', () => {
  test('a signal can be piped, and completes with its owner', () => {
    const a = new Counter();
    const log = [];
    const odd = a.valueChanged.asObservable().pipe(
      filter((n) => n % 2 === 1),
      map(String),
    );
    odd.subscribe({ next: (text) => log.push(text), complete: () => log.push('end') });
    [1, 2, 3].forEach((n) => a.setValue(n));
    a.destroy();
    odd.subscribe({ complete: () => log.push('already') });
    expect(log).toEqual(['1', '3', 'end', 'already']);
  });

  test('unsubscribing removes the connection', () => {
    const a = new Counter();
    a.valueChanged.asObservable().subscribe().unsubscribe();
    expect(a.connections).toEqual([]);
  });

  test('an Observable reaches a slot for as long as the receiver lives', () => {
    const [source, b] = [new Subject(), new Counter()];
    connect(source, b, 'setValue');
    source.next(4);
    b.destroy();
    source.next(5);
    expect([b.value, source.observed]).toEqual([4, false]);
  });

  test('a source that completes ends its connection, and not the signal it feeds', () => {
    const b = new Counter();
    const spy = new SignalSpy(b.valueChanged);
    const connection = connect(of(1, 2), b, 'valueChanged');
    b.setValue(3);
    expect([connection.isConnected, spy.values]).toEqual([false, [1, 2, 3]]);
  });

  test('a single shot unsubscribes from a source that emits at once', () => {
    const [source, b] = [new BehaviorSubject(8), new Counter()];
    connect(source, b, 'setValue', { singleShot: true });
    expect([b.value, source.observed]).toEqual([8, false]);
  });

  test('a source that fails is reported and disconnected', () => {
    const errors = uncaughtErrors();
    const [source, b] = [new Subject(), new Counter()];
    connect(source, b, 'setValue');
    source.error(new Error('broken'));
    expect([errors, b.connections]).toEqual([['broken'], []]);
  });
});

describe('tracing', () => {
  test('calls nest as the slots do, until the trace is stopped', () => {
    const [a, b] = pair();
    const log = [];
    connect(a, 'valueChanged', b, 'setValue');
    connect(b, 'valueChanged', a, function echo() {});
    const stop = traceDeliveries({
      before: ({ slotName }, value) => log.push(`${slotName} ${value}`),
      after: ({ slotName }) => log.push(`/${slotName}`),
    });
    a.setValue(1);
    stop();
    a.setValue(2);
    expect(log).toEqual(['setValue 1', 'echo 1', '/echo', '/setValue']);
  });

  test('a tracer that throws costs no delivery', () => {
    const errors = uncaughtErrors();
    const [a, b] = pair();
    connect(a, 'valueChanged', b, 'setValue');
    onTestFinished(traceDeliveries({ before: () => fail('tracer') }));
    a.setValue(1);
    expect([errors, b.value]).toEqual([['tracer'], 1]);
  });
});

test('disconnect() can take out one slot, by its name or its function', () => {
  const [a, b] = pair();
  const log = [];
  const [first, second] = [() => log.push('first'), () => log.push('second')];
  for (const slot of ['setValue', first, second]) connect(a, 'valueChanged', b, slot);
  const remove = (slot) => disconnect(a, 'valueChanged', b, slot);
  expect(['setValue', first, first].map(remove)).toEqual([true, true, false]);
  a.setValue(1);
  expect([b.value, log]).toEqual([0, ['second']]);
});

test('a chain of queued calls waits for no timer', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const a = new Counter();
  const last = await new Promise((resolve) => {
    const step = (value) => (value < 250 ? a.setValue(value + 1) : resolve(value));
    connect(a, 'valueChanged', a, step, { type: 'queued' });
    a.setValue(1);
  });
  expect(last).toBe(250);
});
