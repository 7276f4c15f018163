import type { Delivery, Place } from './delivery.js';
import { groupBy } from './group-by.js';

/** The most rows of deliveries that a log keeps. */
export const LOG_LIMIT = 1000;

/** The repeats of one delivery. */
export interface Entry {
  /** The id of the first of them. */
  readonly id: number;
  readonly latest: Delivery;
  readonly count: number;
}

/** A heading has no entry, and is at depth 0. */
export interface LogRow {
  readonly key: Place;
  readonly depth: number;
  readonly entry?: Entry;
}

export const isInputHeading = ({ key, entry }: LogRow): boolean => key.input !== null && !entry;

/** What there is to show of the log, beside its rows. */
export interface LogState {
  readonly current: LogRow | undefined;
  readonly isPaused: boolean;
  readonly isFiltered: boolean;
  /** Deliveries since the pause that stepping has yet to reach. */
  readonly waiting: number;
  /** Whether still more have come than wait. */
  readonly isOverflowing: boolean;
  readonly canClear: boolean;
  readonly canStep: boolean;
  readonly canStepBack: boolean;
}

/** Deliveries with their repeats folded. */
export class DeliveryLog {
  readonly #entries: Map<Place, Entry>;

  constructor(entries: readonly Entry[] = []) {
    this.#entries = new Map(entries.map((entry) => [entry.latest.place, entry]));
  }

  /** In the order that they first ran. */
  get entries(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => a.id - b.id);
  }

  /** Each entry stands under its nearest cause that is in the log, however late it ran. */
  get rows(): LogRow[] {
    const effects = groupBy(this.entries, ({ latest }) => this.#above(latest.place));
    const rowsFrom = (key: Place, depth: number): LogRow[] => [
      { key, depth, entry: this.#entries.get(key) },
      ...(effects.get(key) ?? []).flatMap(({ latest }) => rowsFrom(latest.place, depth + 1)),
    ];
    return [...effects.keys()].filter(({ cause }) => !cause).flatMap((key) => rowsFrom(key, 0));
  }

  add(latest: Delivery): void {
    const { id, count } = this.#entries.get(latest.place) ?? { id: latest.id, count: 0 };
    this.#entries.set(latest.place, { id, latest, count: count + 1 });
    if (this.#entries.size <= LOG_LIMIT) return;
    const [oldest] = this.#entries.keys();
    this.#entries.delete(oldest);
  }

  filtered(matches: (delivery: Delivery) => boolean): DeliveryLog {
    return new DeliveryLog(this.entries.filter(({ latest }) => matches(latest)));
  }

  #above(place: Place): Place {
    let above = place.cause ?? place;
    while (above.cause && !this.#entries.has(above)) above = above.cause;
    return above;
  }
}
