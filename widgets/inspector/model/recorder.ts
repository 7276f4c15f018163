import type { BaseObject, Connection, Tracer } from 'slotkit';
import type { Delivery, Input, Place } from './delivery.js';
import { labelOf } from './names.js';
import { describePayload } from './payload.js';
import { placeOf } from './target.js';

/** Past this many effects of one cause, those of one signal and slot fold whatever their objects. */
const MAX_EFFECTS = 25;

interface Cause extends Place {
  readonly cause: Cause | null;
  /** Equal for repeats. */
  readonly likeness: string;
  readonly effects: Map<string, Cause>;
}

export interface Listener {
  /** The object whose tree is watched now. */
  target(): BaseObject | null;
  /** The input that is being handled now. */
  input(): Input | null;
  delivered(connection: Connection, delivery: Delivery): void;
}

/** Picks out the deliveries that concern the target, and finds each its place under its cause. */
export class Recorder implements Tracer {
  /** One entry for each slot that is running, outermost first. */
  readonly #running: (Cause | undefined)[] = [];
  readonly #originsOfQueued = new WeakMap<object, Cause | Input>();
  readonly #headings = new WeakMap<Input, Cause>();
  #sinceLastInput = heading(null);
  #lastId = 0;

  constructor(private readonly listener: Listener) {}

  posted(_connection: Connection, ticket: object): void {
    const origin = this.#origin;
    if (origin) this.#originsOfQueued.set(ticket, origin);
  }

  before(connection: Connection, value: unknown, ticket?: object): void {
    // A slot that calls processEvents() is not the cause of the queued calls that then run.
    const origin = ticket ? this.#originsOfQueued.get(ticket) : this.#origin;
    const level = this.#running.push(undefined) - 1;
    const cause = origin && 'effects' in origin ? origin : undefined;
    // The toolkit's own workings get no row, and what follows from them stands under their cause.
    if (connection.isPrivate) this.#running[level] = cause;
    if (connection.isPrivate || !this.#concerns(connection, cause)) return;
    const above = cause ?? this.#headingOf(origin as Input | undefined);
    this.#running[level] = this.#record(connection, value, above);
  }

  after(): void {
    this.#running.pop();
  }

  get #origin(): Cause | Input | undefined {
    return this.#running.at(-1) ?? this.listener.input() ?? undefined;
  }

  /** A chain that starts in the target is followed through objects outside it. */
  #concerns({ sender, receiver }: Connection, cause: Cause | undefined): boolean {
    const target = this.listener.target();
    if (!target) return false;
    const places = [placeOf(sender, target), placeOf(receiver, target)];
    return !places.includes('inspector') && (places.includes('target') || cause !== undefined);
  }

  #headingOf(input: Input | undefined): Cause {
    if (!input) return this.#sinceLastInput;
    const known = this.#headings.get(input);
    if (known) return known;
    const first = heading(input);
    this.#headings.set(input, first);
    this.#sinceLastInput = heading(null);
    return first;
  }

  #record(connection: Connection, value: unknown, cause: Cause): Cause {
    const { signalName: signal, slotName: slot, type } = connection;
    const sender = connection.sender ? labelOf(connection.sender) : 'RxJS';
    const receiver = labelOf(connection.receiver);
    const wire = `${signal} ${slot} ${type}`;
    const likeness = `${sender} ${receiver} ${wire}`;
    const isCrowded = cause.effects.size >= MAX_EFFECTS && !cause.effects.has(likeness);
    const place =
      (type === 'queued' && loopStart(cause, likeness)) ||
      effectOf(cause, isCrowded ? wire : likeness);
    const texts = { sender, signal, payload: describePayload(value), receiver, slot, type };
    const delivery = { id: ++this.#lastId, place, connection: new WeakRef(connection), ...texts };
    this.listener.delivered(connection, delivery);
    return place;
  }
}

function heading(input: Input | null): Cause {
  return { cause: null, input, likeness: '', effects: new Map() };
}

function effectOf(cause: Cause, likeness: string): Cause {
  const effect = cause.effects.get(likeness) ?? { ...heading(cause.input), cause, likeness };
  cause.effects.set(likeness, effect);
  return effect;
}

/** A slot that queues itself again is a repeat too. Otherwise its chain would nest without end. */
function loopStart(from: Cause, likeness: string): Cause | null {
  let cause: Cause | null = from;
  while (cause && cause.likeness !== likeness) cause = cause.cause;
  return cause;
}
