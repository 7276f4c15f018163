// Finds signals and slots by name: the work of Qt's meta-object system. TypeScript checks the names
// first; these messages are for plain JavaScript.
import type { BaseObject } from './base-object.js';
import { classNameOf } from './class-name.js';
import { isObject, Signal, signalsOf } from './signal.js';
import type { Target } from './wire.js';

type SlotFunction = Target['slot'];

export function requireObject(value: unknown, role: string): BaseObject {
  if (isObject(value)) return value;
  throw new TypeError(`The ${role} must be a BaseObject or a Widget, not ${String(value)}.`);
}

export function findSignal(sender: BaseObject, name: string): Signal<unknown> {
  const member: unknown = Reflect.get(sender, name);
  if (member instanceof Signal) return member;
  throw noSuch('signal', name, sender, signalNames(sender));
}

export function findSlot(receiver: BaseObject, slot: unknown): Target {
  if (typeof slot === 'function') {
    return { receiver, slotName: slot.name || 'function', slot: slot as SlotFunction };
  }
  if (typeof slot !== 'string') {
    throw new TypeError(
      `A slot is a name in quotes or a function, not ${String(slot)}. Do not call it.`,
    );
  }

  const member: unknown = Reflect.get(receiver, slot);
  if (typeof member === 'function')
    return { receiver, slotName: slot, slot: member as SlotFunction };
  if (member instanceof Signal) return { receiver, slotName: slot, slot: emitterOf(member) };
  throw noSuch('slot', slot, receiver, [...methodNames(receiver), ...signalNames(receiver)]);
}

const emitters = new WeakMap<Signal<unknown>, SlotFunction>();

/** One function for each signal, so that `unique` can tell that two connections are the same. */
function emitterOf(signal: Signal<unknown>): SlotFunction {
  const emitter = emitters.get(signal) ?? signal.emit.bind(signal);
  emitters.set(signal, emitter);
  return emitter;
}

function signalNames(object: BaseObject): string[] {
  return signalsOf(object).map(([name]) => name);
}

/** Stops at the classes of the browser, whose hundreds of methods would bury the answer. */
function methodNames(level: object | null): string[] {
  if (!level || !('deleteLater' in level)) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(level))
    .filter(([name, { value }]) => typeof value === 'function' && name !== 'constructor')
    .map(([name]) => name);
  return [...own, ...methodNames(Reflect.getPrototypeOf(level))];
}

function noSuch(kind: string, name: string, object: BaseObject, names: string[]): TypeError {
  const known = [...new Set(names)].join(', ');
  return new TypeError(`${classNameOf(object)} has no ${kind} "${name}". It has: ${known}.`);
}
