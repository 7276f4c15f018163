// The cost of an emit beside its peers, and how connecting and layouts grow with their numbers.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Signal as LuminoSignal } from '@lumino/signaling';
import { launchChromium } from '../../.build/browser.js';
import { bundle, importSource } from '../support/bundle.js';
import { median, report } from './report.js';

// One bundle, so that the Subject measured is the very build that a Signal uses.
const ENTRY = 'tests/bench/signals-entry.js';
const { BaseObject, connect, disconnect, Signal, Subject } = await importSource(ENTRY);

let total = 0;

class Counter extends BaseObject {
  valueChanged = new Signal(this);
  add(value) {
    total = (total + value) | 0;
  }
}

const many = (count, make) => Array.from({ length: count }, make);

/** CPU time, which other programs on the machine disturb less than they do the clock. */
function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each connects one source to these receivers, and returns a function that emits. */
const EMITTERS = {
  'Subject.next'(receivers) {
    const subject = new Subject();
    for (const receiver of receivers) subject.subscribe((value) => receiver.add(value));
    return (value) => subject.next(value);
  },
  'Signal.emit'(receivers) {
    const sender = new Counter();
    for (const receiver of receivers) connect(sender, 'valueChanged', receiver, 'add');
    return (value) => sender.valueChanged.emit(value);
  },
  '@lumino/signaling'(receivers) {
    const signal = new LuminoSignal({});
    for (const receiver of receivers) signal.connect((_sender, value) => receiver.add(value));
    return (value) => signal.emit(value);
  },
  EventTarget(receivers) {
    const target = new EventTarget();
    for (const receiver of receivers) target.addEventListener('x', (e) => receiver.add(e.detail));
    return (detail) => target.dispatchEvent(new CustomEvent('x', { detail }));
  },
};

function nanosecondsPerEmit(name, receiverCount) {
  const emit = EMITTERS[name](many(receiverCount, () => new Counter()));
  const emits = (name === 'EventTarget' ? 3e5 : 3e6) / receiverCount;
  const round = () => {
    total = 0;
    for (let i = 0; i < emits; i++) emit(1);
    if (total !== emits * receiverCount) throw new Error(`${name} lost deliveries.`);
  };
  return (median(many(7, () => cpuMs(round))) * 1e6) / emits;
}

function compareEmits(receiverCount) {
  const costs = {};
  for (const name in EMITTERS) {
    // A process each: Signal and Subject share RxJS's code, and would spoil each other's tuning.
    const args = [fileURLToPath(import.meta.url), name, receiverCount];
    costs[name] = Number(execFileSync(process.execPath, args));
    report(`emit to ${receiverCount}: ${name}`, costs[name], 'ns');
  }
  const ratio = costs['Signal.emit'] / costs['Subject.next'];
  report(`emit to ${receiverCount}: Signal.emit / Subject.next`, ratio, 'x', { atMost: 1.5 });
}

/** The time of each step, for `count` connections to one receiver. */
function connectionCosts(count) {
  const [hub, senders] = [new Counter(), many(count, () => new Counter())];
  const timed = (work) => (globalThis.gc(), cpuMs(work));
  const connectAll = (from = senders) =>
    from.map((sender) => connect(sender, 'valueChanged', hub, 'add'));
  const costs = { connect: timed(connectAll) };
  costs['disconnect by name'] = timed(() => senders.map((sender) => disconnect(sender, null, hub)));
  const handles = connectAll(many(count, () => senders[0]));
  senders[0].valueChanged.emit(0);
  costs['disconnect from one signal'] = timed(() => handles.map((handle) => handle.disconnect()));
  connectAll();
  costs['destroy the receiver'] = timed(() => hub.destroy());
  return costs;
}

/** Runs in the page. */
function layoutCosts(count) {
  const { GridLayout, processEvents, Widget } = globalThis.bundled;
  const top = document.body.appendChild(new Widget());
  const layout = new GridLayout(top);
  const start = performance.now();
  for (let row = 0; row < count; row++) layout.addWidget(new Widget(), row, 0);
  processEvents();
  const added = performance.now();
  top.destroy();
  return { 'add to one layout': added - start, 'destroy that layout': performance.now() - added };
}

/** Ten times the work takes ten times as long if growth is linear, and a hundred if quadratic. */
async function reportGrowth(costsOf, count) {
  const [small, large] = [[], []];
  for (let run = 0; run < 5; run++) {
    small.push(await costsOf(count));
    large.push(await costsOf(count * 10));
  }
  for (const step in small[0]) {
    const [few, lots] = [small, large].map((runs) => median(runs.map((costs) => costs[step])));
    report(`${step}: ${count * 10}`, lots, 'ms');
    report(`${step}: ${count * 10} / ${count}`, lots / few, 'x', { atMost: 20 });
  }
}

const [emitter, receiverCount] = process.argv.slice(2);
if (emitter) {
  console.log(String(nanosecondsPerEmit(emitter, Number(receiverCount))));
} else {
  compareEmits(1);
  compareEmits(10);
  await reportGrowth(connectionCosts, 10_000);

  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: await bundle(ENTRY, { format: 'iife' }) });
  await reportGrowth((count) => page.evaluate(layoutCosts, count), 1000);
  await browser.close();
}
