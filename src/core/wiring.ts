import type { BaseObject } from './base-object.js';
import type { Wire } from './wire.js';

/** An object's links to others, like `QObjectPrivate`. The toolkit keeps it to itself. */
export class Wiring {
  /** Connections from this object, oldest first. Most objects lack one kind or the other. */
  outgoing: Set<Wire> | undefined;
  incoming: Set<Wire> | undefined;
  children: Set<BaseObject> | undefined;
  signalsBlocked = false;
  /** The connection whose slot is running on this object. */
  running: Wire | null = null;
}

export const WIRING = Symbol('wiring');

/** Searches from the end with fewer connections, so a busy receiver costs its senders nothing. */
export function wiresBetween(sender: BaseObject, receiver: BaseObject): Wire[] {
  const { outgoing } = sender[WIRING];
  const { incoming } = receiver[WIRING];
  if (!outgoing || !incoming) return [];
  const fewer = outgoing.size < incoming.size ? outgoing : incoming;
  return [...fewer].filter((wire) => wire.sender === sender && wire.receiver === receiver);
}
