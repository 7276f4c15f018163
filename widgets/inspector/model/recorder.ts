import type { BaseObject, Connection, Tracer } from 'slotkit';
import { newDelivery, type Delivery } from './delivery.js';
import { placeOf } from './target.js';

/** Past this many, like effects of one slot are only counted, so they cannot push it off the log. */
const MAX_LIKE_EFFECTS = 25;

/** A logged delivery, for as long as more can follow from it. */
interface Cause {
  readonly delivery: Delivery;
  /** How many effects it has had, by signal and slot. */
  effects?: Map<string, number>;
  /** Set below an effect that was only counted: what follows from that is only counted too. */
  readonly isOmitted?: boolean;
}

export interface Listener {
  /** The object whose tree is watched now. */
  target(): BaseObject | null;
  /** `delivery` is `null` for one that was only counted. */
  delivered(connection: Connection, delivery: Delivery | null): void;
}

/** Picks out the deliveries that concern the target, and works out the cause of each. */
export class Recorder implements Tracer {
  /** One entry for each slot that is running, outermost first. */
  readonly #running: (Cause | undefined)[] = [];
  readonly #causesOfQueued = new WeakMap<object, Cause>();

  constructor(private readonly listener: Listener) {}

  posted(_connection: Connection, ticket: object): void {
    const cause = this.#running.at(-1);
    if (cause) this.#causesOfQueued.set(ticket, cause);
  }

  before(connection: Connection, value: unknown, ticket?: object): void {
    // A slot that calls processEvents() is not the cause of the queued calls that then run.
    const cause = ticket ? this.#causesOfQueued.get(ticket) : this.#running.at(-1);
    const level = this.#running.push(undefined) - 1;
    if (this.#concerns(connection, cause)) {
      this.#running[level] = this.#record(connection, value, cause);
    }
  }

  after(): void {
    this.#running.pop();
  }

  /** A chain that starts in the target is followed through objects outside it. */
  #concerns({ sender, receiver }: Connection, cause: Cause | undefined): boolean {
    const target = this.listener.target();
    if (!target) return false;
    const places = [placeOf(sender, target), placeOf(receiver, target)];
    return !places.includes('inspector') && (places.includes('target') || cause !== undefined);
  }

  #record(connection: Connection, value: unknown, cause: Cause | undefined): Cause {
    if (cause && (cause.isOmitted || countEffect(cause, connection) > MAX_LIKE_EFFECTS)) {
      cause.delivery.omitted++;
      this.listener.delivered(connection, null);
      return { delivery: cause.delivery, isOmitted: true };
    }
    const delivery = newDelivery(connection, value, cause?.delivery.id);
    this.listener.delivered(connection, delivery);
    return { delivery };
  }
}

function countEffect(cause: Cause, { signalName, slotName }: Connection): number {
  const key = `${signalName} ${slotName}`;
  const count = (cause.effects?.get(key) ?? 0) + 1;
  (cause.effects ??= new Map()).set(key, count);
  return count;
}
