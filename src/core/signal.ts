import { Observable, Subject } from 'rxjs';
import type { BaseObject } from './base-object.js';
import { Wire } from './wire.js';
import { WIRING, type Wiring } from './wiring.js';

/**
 * Announces that something happened to its owner. Declare it as a field:
 * `readonly valueChanged = new Signal<number>(this);`
 */
export class Signal<T = void> {
  /** Only a type, from which `connect()` learns what this signal carries. */
  declare readonly payloadType: T;

  readonly #owner: BaseObject;
  readonly #wiring: Wiring;
  /** `null` while nothing is connected, and `undefined` when it has to be made anew. */
  #subject: Subject<T> | null | undefined = null;

  constructor(owner: BaseObject) {
    if (!isObject(owner)) {
      throw new TypeError('A Signal needs its BaseObject or Widget: write new Signal(this).');
    }
    this.#owner = owner;
    this.#wiring = owner[WIRING];
  }

  /**
   * Delivers `value` along the connections that exist now, oldest first. Direct slots have run when
   * it returns. It never throws: a slot's error is reported as uncaught, and later slots still run.
   */
  emit(value: T): void {
    if (this.#wiring.signalsBlocked) return;
    if (this.#subject === undefined) this.#subject = this.#subscribeConnections();
    this.#subject?.next(value);
  }

  /** This signal's values for RxJS. The stream completes when the owner is destroyed. */
  asObservable(): Observable<T> {
    return new Observable<T>((subscriber) => {
      const owner = this.#owner;
      if (owner.isDestroyed) {
        subscriber.complete();
        return;
      }
      const signalName = signalsOf(owner).find(([, signal]) => signal === this)?.[0] ?? 'signal';
      const wire = new Wire(
        { sender: owner, signalName, signal: this },
        { receiver: owner, slotName: 'Observable', slot: (value) => subscriber.next(value as T) },
      );
      wire.teardown = () => subscriber.complete();
      subscriber.add(() => wire.disconnect());
    });
  }

  /**
   * Leaving a Subject takes time in proportion to its subscribers, so removing them all would be
   * quadratic. Instead the Subject is dropped, and the next emit makes another.
   * @internal
   */
  connectionsChanged(): void {
    this.#subject = undefined;
  }

  #subscribeConnections(): Subject<T> {
    const subject = new Subject<T>();
    for (const wire of this.#wiring.outgoing ?? []) {
      if (wire.signal === this) subject.subscribe(wire);
    }
    return subject;
  }
}

export function isObject(value: unknown): value is BaseObject {
  return typeof value === 'object' && value !== null && WIRING in value;
}

/** Each signal of an object, with its name. */
export function signalsOf(object: BaseObject): [string, unknown][] {
  return Object.entries(object).filter(([, member]) => member instanceof Signal);
}
