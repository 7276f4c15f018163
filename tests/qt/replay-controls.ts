// Replays a recording of Qt's controls on ours. CONTROLS.md gives the format.
import * as slotkit from 'slotkit';

const { BaseObject, connect, UndoCommand } = slotkit;

class Command extends UndoCommand {
  constructor({ command, id }, log) {
    super(command);
    this.id = id;
    this.log = log;
  }

  redo() {
    this.log([this.text, 'redo']);
  }

  undo() {
    this.log([this.text, 'undo']);
  }

  mergeWith(other) {
    this.log([this.text, 'mergeWith', other.text]);
    return true;
  }
}

/** Performs the ops of one case, and returns steps in the form of the recorded ones. */
export function replay(steps, watched) {
  const listener = new BaseObject();
  const objects = new Map();
  const state = new Map();
  let heard = [];

  const encode = (value) => (value instanceof BaseObject ? { ref: value.objectName } : value);
  const decode = (value) => {
    if (value?.ref) return objects.get(value.ref).object;
    return value?.command ? new Command(value, (entry) => heard.push(entry)) : value;
  };

  const ops = {
    new(name, kind, ...args) {
      const object = new slotkit[kind](...args.map(decode));
      const { signals = [], properties = [] } = watched[kind] ?? {};
      object.objectName = name;
      objects.set(name, { object, properties });
      for (const signal of signals) {
        connect(object, signal, listener, (value) =>
          heard.push(value === undefined ? [name, signal] : [name, signal, encode(value)]),
        );
      }
    },
    connect(from, signal, to, slot) {
      connect(objects.get(from).object, signal, objects.get(to).object, slot);
    },
    call(name, method, ...args) {
      objects.get(name).object[method](...args.map(decode));
    },
  };

  function changes() {
    const changed = {};
    for (const [name, { object, properties }] of objects) {
      for (const property of properties) {
        const [key, value] = [`${name}.${property}`, encode(object[property])];
        if (state.get(key) !== JSON.stringify(value)) changed[key] = value;
        state.set(key, JSON.stringify(value));
      }
    }
    return changed;
  }

  const results = steps.map(({ op }) => {
    heard = [];
    ops[op[0]](...op.slice(1));
    return { op, heard, changed: changes() };
  });
  heard = [];
  listener.destroy();
  for (const { object } of objects.values()) object.destroy();
  return results;
}
