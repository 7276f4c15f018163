import type { BaseObject } from './base-object.js';
import { checkKeyword } from './check-keyword.js';
import type { Connection, ConnectOptions } from './connection.js';
import { postEvent } from './event-queue.js';
import { guarded, reportUncaught } from './report-error.js';
import { tracers } from './trace.js';
import { WIRING, type Wiring } from './wiring.js';

export interface Source {
  readonly sender: BaseObject | null;
  readonly signalName: string;
  readonly signal?: { connectionsChanged(): void };
}

export interface Target {
  readonly receiver: BaseObject;
  readonly slotName: string;
  /** What runs, with the receiver as `this`. */
  readonly slot: (value: unknown) => void;
}

const TYPES = ['direct', 'queued'] as const;

/** The working side of a `Connection`: Qt's rules for one delivery. */
export class Wire implements Connection {
  readonly sender: BaseObject | null;
  readonly signalName: string;
  readonly signal: Source['signal'];
  readonly receiver: BaseObject;
  readonly slotName: string;
  readonly slot: Target['slot'];
  readonly type: 'direct' | 'queued';
  isConnected = true;
  isBlocked = false;
  isPrivate = false;
  /** Runs once, on disconnecting. It ends the RxJS side of a connection that has one. */
  teardown: (() => void) | undefined;

  readonly #singleShot: boolean;
  readonly #receiverWiring: Wiring;

  constructor(source: Source, target: Target, options?: ConnectOptions) {
    this.sender = source.sender;
    this.signalName = source.signalName;
    this.signal = source.signal;
    this.receiver = target.receiver;
    this.slotName = target.slotName;
    this.slot = target.slot;
    this.type = checkKeyword(options?.type ?? 'direct', 'connection type', TYPES);
    this.#singleShot = options?.singleShot ?? false;
    this.#receiverWiring = this.receiver[WIRING];

    (this.#receiverWiring.incoming ??= new Set()).add(this);
    if (this.sender) (this.sender[WIRING].outgoing ??= new Set()).add(this);
    this.signal?.connectionsChanged();
  }

  setBlocked(blocked: boolean): void {
    this.isBlocked = blocked;
  }

  disconnect(): boolean {
    if (!this.isConnected) return false;
    this.isConnected = false;
    this.#receiverWiring.incoming?.delete(this);
    this.sender?.[WIRING].outgoing?.delete(this);
    this.signal?.connectionsChanged();
    this.teardown?.();
    return true;
  }

  /** Takes one emitted value. The name makes a Wire an RxJS Observer. */
  next(value: unknown): void {
    // An earlier slot of the same emit may have removed this connection.
    if (!this.isConnected || this.isBlocked) return;
    if (this.#singleShot) this.disconnect();
    if (this.type === 'queued') this.#post(value);
    else this.#deliver(value);
  }

  #post(value: unknown): void {
    const ticket = {};
    for (const tracer of tracers) guarded(() => tracer.posted?.(this, ticket));
    postEvent(() => {
      if (!this.receiver.isDestroyed) this.#deliver(value, ticket);
    });
  }

  #deliver(value: unknown, ticket?: object): void {
    if (tracers.length === 0) this.#callSlot(value);
    else this.#callSlotTraced(value, ticket);
  }

  #callSlot(value: unknown): void {
    const wiring = this.#receiverWiring;
    const outer = wiring.running;
    wiring.running = this;
    try {
      this.slot.call(this.receiver, value);
    } catch (error) {
      reportUncaught(error);
    }
    wiring.running = outer;
  }

  #callSlotTraced(value: unknown, ticket?: object): void {
    const watching = tracers;
    for (const tracer of watching) guarded(() => tracer.before(this, value, ticket));
    this.#callSlot(value);
    for (const tracer of watching) guarded(() => tracer.after?.(this));
  }
}
