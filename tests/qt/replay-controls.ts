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

/** The objects of one case. `derived` reads the properties that are no members. */
export function startReplay(watched, derived = {}) {
  const listener = new BaseObject();
  const objects = new Map();
  const state = new Map();
  let heard = [];

  const encode = (value) => (value instanceof BaseObject ? { ref: value.objectName } : value);
  const decode = (value) => {
    if (value?.ref) return objects.get(value.ref).object;
    if (value?.item) return new slotkit.TableWidgetItem(value.item);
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
        const key = `${name}.${property}`;
        const value = derived[property]?.(object) ?? encode(object[property]);
        if (state.get(key) !== JSON.stringify(value)) changed[key] = value;
        state.set(key, JSON.stringify(value));
      }
    }
    return changed;
  }

  return {
    object: (name) => objects.get(name).object,
    perform: ([kind, ...args]) => ops[kind](...args),
    /** What has happened since the last call, in the form of a recorded step. */
    note(op) {
      const step = { op, heard, changed: changes() };
      heard = [];
      return step;
    },
    end() {
      listener.destroy();
      for (const { object } of objects.values()) object.destroy();
    },
  };
}

/** Performs the ops of one case, and returns steps in the form of the recorded ones. */
export function replay(steps, watched) {
  const run = startReplay(watched);
  const results = steps.map(({ op }) => {
    run.perform(op);
    return run.note(op);
  });
  run.end();
  return results;
}
