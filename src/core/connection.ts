import type { BaseObject } from './base-object.js';

export interface ConnectOptions {
  /** A `direct` slot runs inside `emit()`, and a `queued` one later, from the event queue. */
  readonly type?: 'direct' | 'queued';
  /** Refuse the connection if the same signal already reaches the same slot of this receiver. */
  readonly unique?: boolean;
  /** Disconnect just before the first delivery. */
  readonly singleShot?: boolean;
}

/** One link from a signal to a slot, like `QMetaObject::Connection`, but it can tell its names. */
export interface Connection {
  /** `null` when the values come from an Observable. */
  readonly sender: BaseObject | null;
  readonly signalName: string;
  readonly receiver: BaseObject;
  /** The method's, the signal's or the function's name. */
  readonly slotName: string;
  readonly type: 'direct' | 'queued';
  readonly isConnected: boolean;
  readonly isBlocked: boolean;
  /** The toolkit made it for its own workings, as between an action and its tool button. */
  readonly isPrivate?: boolean;
  /** A blocked connection delivers nothing, and keeps its place in the order of delivery. */
  setBlocked(blocked: boolean): void;
  /** Returns whether it was still connected. A queued call that is already posted still arrives. */
  disconnect(): boolean;
}
