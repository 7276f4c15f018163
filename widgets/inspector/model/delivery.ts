import type { Connection } from 'slotkit';
import { labelOf } from './names.js';
import { describePayload } from './payload.js';

/** One call of a slot, as text. It keeps neither the payload nor any object alive. */
export interface Delivery {
  /** Counts up in the order that the slots began. */
  readonly id: number;
  /** The delivery during whose slot this signal was emitted. */
  readonly causeId: number | undefined;
  readonly sender: string;
  readonly signal: string;
  readonly payload: string;
  readonly receiver: string;
  readonly slot: string;
  readonly type: Connection['type'];
  readonly connection: WeakRef<Connection>;
  /** How many of its effects were counted and not logged. */
  omitted: number;
}

let lastId = 0;

export function newDelivery(connection: Connection, value: unknown, causeId?: number): Delivery {
  return {
    id: ++lastId,
    causeId,
    sender: connection.sender ? labelOf(connection.sender) : 'RxJS',
    signal: connection.signalName,
    payload: describePayload(value),
    receiver: labelOf(connection.receiver),
    slot: connection.slotName,
    type: connection.type,
    connection: new WeakRef(connection),
    omitted: 0,
  };
}

/** A delivery passes if it has every word of `filter`, and none of those that begin with `-`. */
export function parseFilter(filter: string): (delivery: Delivery) => boolean {
  const words = filter.toLowerCase().match(/-?[^\s-]\S*/g);
  if (!words) return () => true;
  return ({ sender, signal, payload, receiver, slot, type }) => {
    const text = `${sender}.${signal}(${payload}) ${receiver}.${slot} ${type}`.toLowerCase();
    return words.every((word) =>
      word.startsWith('-') ? !text.includes(word.slice(1)) : text.includes(word),
    );
  };
}
