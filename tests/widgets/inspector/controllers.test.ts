import fc from 'fast-check';
import { BaseObject, connect, processEvents, Signal } from 'slotkit';
import { SignalSpy } from 'slotkit/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InspectorController } from '../../../widgets/inspector/controllers/inspector-controller.js';
import { LogController } from '../../../widgets/inspector/controllers/log-controller.js';
import { Printer, Till } from './sample.js';

const lineOf = ({ sender, signal, payload, receiver, slot }) =>
  `${sender}.${signal}(${payload}) → ${receiver}.${slot}`;

/** A till with two wires to a printer, under both controllers. */
function watch() {
  const root = new BaseObject();
  const [till, printer] = [new Till(root), new Printer(root)];
  connect(till, 'sent', till, 'add');
  connect(till, 'totalChanged', printer, 'print');
  const page = { found: root, current: null };
  const controller = new InspectorController({
    target: () => page.found,
    input: () => page.current,
  });
  const words = (delivery) => ({
    line: lineOf(delivery),
    heading: delivery.place.input?.key ?? '',
  });
  const log = new LogController(words, controller);
  let state;
  connect(controller, 'delivered', log, 'add');
  connect(controller, 'targetChanged', log, 'reset');
  connect(log, 'changed', log, (next) => (state = next));
  controller.start();
  onTestFinished(() => controller.destroy());
  const textOf = ({ key, entry, depth }) =>
    entry
      ? `${' '.repeat(depth)}${entry.latest.slot}(${entry.latest.payload})${entry.count > 1 ? ` ×${entry.count}` : ''}`
      : (key.input?.key ?? '-');
  return {
    ...{ root, till, printer, page, controller, log },
    press(key, act = () => till.sent.emit(key)) {
      page.current = { kind: 'key', key };
      act();
      page.current = null;
    },
    rows: () => (log.report(), log.model.rows.map(textOf)),
    state: () => (log.report(), state),
    step: () => (log.step(), textOf(state.current).trim()),
  };
}

test('deliveries stand under their input, and repeats fold with the latest payload', () => {
  const { till, press, rows } = watch();
  press('A');
  for (let i = 0; i < 5000; i++) till.sent.emit(i);
  press('B');
  till.sent.emit();
  expect(rows()).toEqual([
    ...['A', ' add("A")', '  print(1)'],
    ...['-', ' add(4999) ×5000', '  print(5001) ×5000'],
    ...['B', ' add("B")', '  print(5002)'],
    ...['-', ' add()', '  print(5003)'],
  ]);
});

test('a queued call belongs to the input that posted it, whatever runs the queue', () => {
  const { root, printer, press, rows } = watch();
  const other = new Till(root);
  connect(other, 'sent', printer, 'discard', { type: 'queued' });
  connect(other, 'totalChanged', root, processEvents);
  press('A', () => other.sent.emit());
  press('B', () => other.add());
  expect(rows()).toEqual(['B', ' processEvents(1)', 'A', ' discard()']);
});

test('a slot that queues itself again and again is one row', () => {
  const { root, rows } = watch();
  const loop = new Till(root);
  connect(
    loop,
    'sent',
    loop,
    function again(n) {
      if (n < 3000) loop.sent.emit(n + 1);
    },
    { type: 'queued' },
  );
  loop.sent.emit(1);
  processEvents();
  expect(rows()).toEqual(['-', ' again(3000) ×3000']);
});

test('thousands of named receivers leave their cause in the log', () => {
  const { root, till, rows } = watch();
  for (let i = 0; i < 3000; i++) {
    connect(
      till,
      'totalChanged',
      Object.assign(new Printer(root), { objectName: `p${i}` }),
      'discard',
    );
  }
  till.sent.emit();
  expect([rows()[1], rows().length, rows().at(-1)]).toEqual([' add()', 28, '  discard(1) ×2976']);
});

test('a chain is followed through objects that the target does not own', () => {
  const { till, rows } = watch();
  const [first, second] = [new Till(), new Printer()];
  connect(till, 'sent', first, 'add');
  connect(first, 'totalChanged', second, 'discard');
  first.add();
  till.sent.emit();
  expect(rows().at(-1)).toBe('  discard(2)');
});

test('a class whose name was minified is told by its base class', () => {
  const { root, printer, log } = watch();
  class e extends BaseObject {
    ping = new Signal(this);
  }
  const source = new e(root);
  connect(source, 'ping', printer, 'discard');
  source.ping.emit();
  log.report();
  expect(log.model.rows[1].entry.latest.sender).toBe('e (BaseObject)');
});

test('the log keeps its last thousand deliveries', () => {
  const { press, rows } = watch();
  for (let i = 1; i <= 600; i++) press(`K${i}`);
  expect([rows()[0], rows().length, rows().at(-1)]).toEqual(['K101', 1500, '  print(600)']);
});

test.each([
  ['totalChanged → print', [' print(1)', ' print(2)']],
  ['totalChanged->print', [' print(1)', ' print(2)']],
  ['Till ×81 → Printer · direct', [' print(1)', ' print(2)']],
  ['Till -->|"totalChanged → print"| Printer', [' print(1)', ' print(2)']],
  ['TILL -print', [' add({x: -5})', ' add("a -b")']],
  ['{x: -5}', [' add({x: -5})']],
  ['"a -b"', [' add("a -b")']],
  ['f5', [' add({x: -5})', '  print(1)']],
  ['nobody', []],
])('the filter %s keeps %j', (filter, kept) => {
  const { till, log, press, rows } = watch();
  press('F5', () => till.sent.emit({ x: -5 }));
  press('F6', () => till.sent.emit('a -b'));
  log.setFilter(filter);
  expect(rows().filter((row) => row.startsWith(' '))).toEqual(kept);
});

test('a repeat that the filter hides does not take the row of a match, in a pause either', () => {
  const { till, log, rows } = watch();
  log.setFilter('rare');
  for (const payload of ['common', 'rare', 'common']) till.sent.emit(payload);
  expect(rows()).toEqual(['-', ' add("rare")']);
  log.setPaused(true);
  expect(rows()).toEqual(['-', ' add("rare")']);
});

test('in a pause, steps start at the last input and then show each repeat', () => {
  const { till, log, press, step, state } = watch();
  log.setPaused(true);
  till.sent.emit();
  press('A');
  till.sent.emit(1);
  till.sent.emit(2);
  expect(Array.from({ length: 6 }, step)).toEqual([
    ...['add("A")', 'print(2)'],
    ...['add(1)', 'print(3)', 'add(2) ×2', 'print(4) ×2'],
  ]);
  expect(state()).toMatchObject({ waiting: 0, canStep: false, canStepBack: true });
});

test('frames cannot keep an input from waiting, and the count admits what it has missed', () => {
  const { till, log, press, step, state } = watch();
  log.setPaused(true);
  for (let i = 0; i < 1000; i++) till.sent.emit();
  press('A');
  expect(state()).toMatchObject({ waiting: 202, isOverflowing: true });
  expect(step()).toBe('add("A")');
});

test('whatever is done, each delivery is under a heading and the commands tell the truth', () => {
  const acts = fc.array(
    fc.constantFrom(...'key tick step back pause run clear filter all row'.split(' ')),
    { maxLength: 40 },
  );
  const holds = (names) => {
    const { controller, till, log, press, state } = watch();
    for (const [i, name] of names.entries()) {
      const before = state();
      ({
        key: () => press(`K${i}`),
        tick: () => till.sent.emit(i),
        step: () => log.step(),
        back: () => log.stepBack(),
        pause: () => log.setPaused(true),
        run: () => log.setPaused(false),
        clear: () => log.clear(),
        filter: () => log.setFilter('print'),
        all: () => log.setFilter(''),
        row: () => log.model.rowCount && log.select(log.model.rows[i % log.model.rowCount]),
      })[name]();
      const { current, waiting } = state();
      const hasMoved = current?.key !== before.current?.key || waiting !== before.waiting;
      if (name === 'step') expect(hasMoved).toBe(before.canStep);
      if (name === 'back' && !before.canStepBack) expect(hasMoved).toBe(false);
      log.model.rows.forEach(({ depth, entry }, row, rows) => {
        expect(depth).toBeLessThanOrEqual((rows[row - 1]?.depth ?? -1) + 1);
        expect(depth === 0).toBe(!entry);
      });
    }
    controller.stop();
  };
  fc.assert(fc.property(acts, holds), { seed: 1, numRuns: 200 });
});

test('another target restores the cuts and starts an empty, running log', () => {
  const { till, page, controller, log, rows, state } = watch();
  const wiring = new SignalSpy(controller.wiringChanged);
  controller.scan();
  const { key } = wiring.values[0].edges.find(({ slot }) => slot === 'print');
  controller.setCut({ key, isCut: true });
  till.sent.emit();
  log.setPaused(true);
  expect(rows()).toEqual(['-', ' add()']);
  page.found = 'missing';
  controller.scan();
  expect([rows(), state().isPaused]).toEqual([[], false]);
  expect(till.connections.some(({ isBlocked }) => isBlocked)).toBe(false);
});

test('a stopped controller leaves no timer running', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { till, controller } = watch();
  till.sent.emit();
  expect(vi.getTimerCount()).toBe(2);
  controller.stop();
  till.sent.emit();
  expect(vi.getTimerCount()).toBe(0);
});
