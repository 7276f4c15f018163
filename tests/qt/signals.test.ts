import { BaseObject, connect, disconnect, processEvents, Signal } from 'slotkit';
import { expect, test } from 'vitest';
import named from './signals-named.json';
import random from './signals-random.json';

class Node extends BaseObject {
  a = new Signal(this);
  b = new Signal(this);
}

/** Performs a scenario as FORMAT.md describes. */
function run({ ops, slots }) {
  const objects = new Map();
  const handles = new Map();
  const called = new Set();
  const trace = [];
  const skip = Symbol('skip');

  function live(name) {
    if (name === null) return null;
    const object = objects.get(name);
    if (!object || object.isDestroyed) throw skip;
    return object;
  }

  function link(handle, sender, signal, receiver, slot, [type, ...flags]) {
    const options = {
      type,
      unique: flags.includes('unique'),
      singleShot: flags.includes('singleShot'),
    };
    handles.set(handle, connect(sender, signal, receiver, slot, options));
    return [handles.get(handle) !== null];
  }

  const senderOf = (receiver) => receiver.sender()?.objectName ?? null;

  function slotNamed(name) {
    return function (value) {
      trace.push(['call', name, this.objectName, value, senderOf(this)]);
      if (called.has(name)) return;
      called.add(name);
      perform(slots[name] ?? [], this);
    };
  }

  const operations = {
    create(name, parent) {
      objects.set(name, Object.assign(new Node(live(parent)), { objectName: name }));
    },
    setParent: (name, parent) => live(name).setParent(live(parent)),
    connect(handle, from, signal, to, slot, ...options) {
      live(to)[slot] ??= slotNamed(slot);
      return link(handle, live(from), signal, live(to), slot, options);
    },
    forward: (handle, from, signal, to, target, ...options) =>
      link(handle, live(from), signal, live(to), target, options),
    disconnect: (handle) => [handles.get(handle)?.disconnect() ?? false],
    disconnectMatching: (from, signal, to) => [disconnect(live(from), signal, live(to))],
    emit: (name, signal, value) => live(name)[signal].emit(value),
    blockSignals: (name, blocked) => [live(name).blockSignals(blocked)],
    destroy: (name) => live(name).destroy(),
    deleteLater: (name) => live(name).deleteLater(),
    processEvents: () => processEvents(),
    sender: (receiver) => [senderOf(live(receiver.objectName))],
  };

  function perform(list, receiver) {
    for (const [op, ...args] of list) {
      try {
        trace.push([
          op,
          ...(operations[op](...args, ...(op === 'sender' ? [receiver] : [])) ?? []),
        ]);
      } catch (error) {
        if (error !== skip) throw error;
        trace.push(['skip']);
      }
    }
  }

  perform(ops);
  const alive = [...objects.keys()].filter((name) => !objects.get(name).isDestroyed).sort();
  const result = { trace: [...trace], alive };
  processEvents();
  return result;
}

test.each([...named.cases, ...random.cases])('$name goes as it does in Qt', (scenario) => {
  expect(run(scenario)).toEqual({ trace: scenario.trace, alive: scenario.alive });
});
