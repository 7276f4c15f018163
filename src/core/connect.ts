import type { Observable, Subscribable } from 'rxjs';
import type { BaseObject } from './base-object.js';
import { classNameOf } from './class-name.js';
import type {
  Advice,
  CheckedSignal,
  CheckedSlot,
  ObjectWith,
  PayloadOf,
} from './connect-mistakes.js';
import type { Connection, ConnectOptions } from './connection.js';
import { findSignal, findSlot, requireObject } from './lookup.js';
import { reportUncaught } from './report-error.js';
import { isObject, type Signal } from './signal.js';
import { Wire } from './wire.js';
import { wiresBetween, WIRING } from './wiring.js';

/** An object that has a signal called `Name`. */
type Sender<Name extends string> = BaseObject & Record<Name, { readonly payloadType: unknown }>;

/** An object whose method or signal called `Name` takes a `T`, or takes nothing. */
type Receiver<Name extends string, T> = BaseObject &
  Record<Name, ((value: T) => unknown) | { emit: (value: T) => void } | Signal>;

/** Subscribes a function to an Observable, for as long as `receiver` lives. */
export function connect<T>(
  source: Observable<T>,
  receiver: BaseObject,
  slot: (value: T) => unknown,
  options?: Omit<ConnectOptions, 'unique'>,
): Connection;
/** Subscribes a method or a signal of `receiver` to an Observable, for as long as it lives. */
export function connect<T, SlotName extends string>(
  source: Observable<T>,
  receiver: Receiver<NoInfer<SlotName>, NoInfer<T>>,
  slot: SlotName,
  options?: Omit<ConnectOptions, 'unique'>,
): Connection;
/**
 * Connects a signal to a function, for as long as both `sender` and `receiver` live.
 * Returns `null` when `unique` refuses the connection.
 */
export function connect<S extends Sender<SignalName>, SignalName extends keyof S & string>(
  sender: S,
  signal: SignalName,
  receiver: BaseObject,
  slot: (value: S[SignalName]['payloadType']) => unknown,
  options?: ConnectOptions,
): Connection | null;
/**
 * Connects a signal to a method or a signal of `receiver`, for as long as both objects live.
 * Returns `null` when `unique` refuses the connection.
 */
export function connect<
  S extends Sender<SignalName>,
  SignalName extends keyof S & string,
  SlotName extends string,
>(
  sender: S,
  signal: SignalName,
  receiver: Receiver<NoInfer<SlotName>, NoInfer<S[SignalName]['payloadType']>>,
  slot: SlotName,
  options?: ConnectOptions,
): Connection | null;
/** Not for calling. It makes the compiler explain a connection that has no receiver. */
export function connect(
  sender: BaseObject | Advice<'Give the sender, and then the name of its signal in quotes'>,
  signal: string,
  receiver: Advice<'A slot needs its receiver: connect(sender, signal, receiver, slot)'>,
): never;
/** Not for calling. The compiler explains a bad call by the last overload, so this one names it. */
export function connect<S, SignalName extends string, R, SlotName extends string>(
  sender: ObjectWith<S>,
  signal: CheckedSignal<S, SignalName>,
  receiver: ObjectWith<R>,
  slot: CheckedSlot<R, SlotName, PayloadOf<S, SignalName>>,
  options?: ConnectOptions,
): never;
export function connect(...args: unknown[]): Connection | null {
  return isObject(args[1])
    ? connectObservable(...(args as Parameters<typeof connectObservable>))
    : connectSignal(...(args as Parameters<typeof connectSignal>));
}

function connectSignal(
  from: unknown,
  signalName: string,
  to: unknown,
  slot: unknown,
  options?: ConnectOptions,
): Connection | null {
  const sender = requireLive(from, 'sender');
  const signal = findSignal(sender, signalName);
  if (typeof to === 'function') {
    throw new TypeError(
      `The receiver must be a BaseObject: write connect(sender, '${signalName}', receiver, function).`,
    );
  }
  const target = findSlot(requireLive(to, 'receiver'), slot);
  const isSame = (wire: Wire): boolean => wire.signal === signal && wire.slot === target.slot;
  if (options?.unique && wiresBetween(sender, target.receiver).some(isSame)) return null;
  return new Wire({ sender, signalName, signal }, target, options);
}

function connectObservable(
  source: Partial<Subscribable<unknown>>,
  to: unknown,
  slot: unknown,
  options?: ConnectOptions,
): Connection {
  if (!source.subscribe) {
    throw new TypeError(
      "Write connect(sender, 'signal', receiver, 'slot'), or pass an Observable.",
    );
  }
  const target = findSlot(requireLive(to, 'receiver'), slot);
  const wire = new Wire({ sender: null, signalName: 'Observable' }, target, options);
  const subscription = source.subscribe({
    next: (value) => wire.next(value),
    complete: () => wire.disconnect(),
    error: (error) => {
      wire.disconnect();
      reportUncaught(error);
    },
  });
  // A source that emits while being subscribed to may have ended the connection already.
  if (wire.isConnected) wire.teardown = () => subscription.unsubscribe();
  else subscription.unsubscribe();
  return wire;
}

function requireLive(value: unknown, role: string): BaseObject {
  const object = requireObject(value, role);
  if (object.isDestroyed) throw new Error(`The ${role}, a ${classNameOf(object)}, is destroyed.`);
  return object;
}

/**
 * Removes the connections of `sender` that match, and returns whether there were any. `null` or
 * nothing matches every signal, receiver or slot.
 */
export function disconnect<S extends Sender<SignalName>, SignalName extends keyof S & string>(
  sender: S,
  signal: SignalName | null | undefined,
  receiver?: BaseObject | null,
  slot?: string | ((value: never) => unknown) | null,
): boolean;
export function disconnect(
  sender: BaseObject,
  signal?: null,
  receiver?: BaseObject | null,
  slot?: string | ((value: never) => unknown) | null,
): boolean;
export function disconnect(
  sender: BaseObject,
  signalName?: string | null,
  receiver?: BaseObject | null,
  slot?: unknown,
): boolean {
  const { outgoing = [] } = requireObject(sender, 'sender')[WIRING];
  const signal = typeof signalName === 'string' ? findSignal(sender, signalName) : null;
  const wires = receiver
    ? wiresBetween(sender, requireObject(receiver, 'receiver'))
    : [...outgoing];
  const target = slot ? findSlot(requireObject(receiver, 'receiver'), slot) : null;
  const matching = wires.filter(
    (wire) => (!signal || wire.signal === signal) && (!target || wire.slot === target.slot),
  );
  for (const wire of matching) wire.disconnect();
  return matching.length > 0;
}
