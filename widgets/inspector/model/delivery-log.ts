import { parseFilter, type Delivery } from './delivery.js';
import { groupBy } from './group-by.js';
import { Rush } from './rush.js';

/** The most deliveries that the log shows, and the most that wait while it is paused. */
export const LOG_LIMIT = 200;
/** During a rush it shows only a screenful. The rest is kept for a pause or a lull. */
const RUSH_LIMIT = 12;

export interface LogRow {
  readonly delivery: Delivery;
  /** How many of its causes stand above it. */
  readonly depth: number;
}

/** What there is to show of the log. */
export interface LogState {
  readonly rows: readonly LogRow[];
  readonly current: Delivery | null;
  readonly isPaused: boolean;
  readonly isFiltered: boolean;
  readonly isRushing: boolean;
  /** Deliveries since the pause that stepping has yet to reach. */
  readonly waiting: number;
}

/** The latest deliveries. A pause holds the log still, while the program runs on. */
export class DeliveryLog {
  readonly rush = new Rush();
  #latest: Delivery[] = [];
  /** Kept apart from `#latest`, so that a game's frames cannot push out the rare one sought. */
  #matching: Delivery[] = [];
  #matches = parseFilter('');
  #isFiltered = false;
  /** What was shown at the pause or stepped to since, and the first deliveries to come after. */
  #pause: { shown: Delivery[]; waiting: Delivery[] } | null = null;
  #current: Delivery | null = null;

  get isPaused(): boolean {
    return this.#pause !== null;
  }

  get current(): Delivery | null {
    return this.#current;
  }

  get state(): LogState {
    const isRushing = this.rush.isOn && !this.isPaused;
    return {
      rows: nest(this.#shown().slice(isRushing ? -RUSH_LIMIT : 0)),
      isRushing,
      current: this.#current,
      isPaused: this.isPaused,
      isFiltered: this.#isFiltered,
      waiting: this.#pause?.waiting.length ?? 0,
    };
  }

  add(delivery: Delivery): void {
    append(this.#latest, delivery);
    if (!this.#matches(delivery)) return;
    append(this.#matching, delivery);
    this.rush.countRow();
    if (this.#pause && this.#pause.waiting.length < LOG_LIMIT) this.#pause.waiting.push(delivery);
  }

  setFilter(filter: string): void {
    this.#matches = parseFilter(filter);
    this.#isFiltered = filter.trim() !== '';
    this.#matching = this.#known().filter(this.#matches);
    if (!this.#pause) return;
    // What the old filter kept from waiting may be wanted now.
    const lastShown = this.#pause.shown.at(-1)?.id ?? 0;
    const later = inOrder(this.#pause.waiting, this.#matching).filter(({ id }) => id > lastShown);
    this.#pause.waiting = later.filter(this.#matches).slice(0, LOG_LIMIT);
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.#pause = isPaused ? { shown: this.#known(), waiting: [] } : null;
    this.#current = null;
  }

  /** Pauses the log at a delivery that it shows. */
  select(delivery: Delivery): void {
    this.setPaused(true);
    this.#current = delivery;
  }

  /**
   * Moves to the delivery that ran next, and lets a waiting one in at the end of the log. With
   * nothing current and nothing waiting, it starts at the head of the last chain.
   */
  step(): void {
    this.setPaused(true);
    const current = this.#current;
    const shown = this.#shown();
    const next = current ? shown.find(({ id }) => id > current.id) : undefined;
    const head = nest(shown).findLast(({ depth }) => depth === 0)?.delivery;
    this.#current = next ?? this.#admit() ?? current ?? head ?? null;
  }

  stepBack(): void {
    this.setPaused(true);
    const before = this.#current?.id ?? Infinity;
    this.#current = this.#shown().findLast(({ id }) => id < before) ?? this.#current;
  }

  clear(): void {
    this.#latest = [];
    this.#matching = [];
    this.#pause &&= { shown: [], waiting: [] };
    this.#current = null;
  }

  #admit(): Delivery | undefined {
    const delivery = this.#pause?.waiting.shift();
    if (this.#pause && delivery) append(this.#pause.shown, delivery);
    return delivery;
  }

  #known(): Delivery[] {
    return inOrder(this.#matching.slice(-LOG_LIMIT), this.#latest.slice(-LOG_LIMIT));
  }

  #shown(): Delivery[] {
    return (this.#pause?.shown.filter(this.#matches) ?? this.#matching).slice(-LOG_LIMIT);
  }
}

/** Drops old deliveries in batches, which costs less than one at a time. */
function append(deliveries: Delivery[], delivery: Delivery): void {
  if (deliveries.push(delivery) > 3 * LOG_LIMIT) deliveries.splice(0, LOG_LIMIT);
}

function inOrder(...lists: Delivery[][]): Delivery[] {
  return [...new Set(lists.flat())].sort((a, b) => a.id - b.id);
}

/** Puts each delivery under its cause. A queued one goes there too, however late it ran. */
function nest(deliveries: Delivery[]): LogRow[] {
  const ids = new Set<number | undefined>(deliveries.map(({ id }) => id));
  const effects = groupBy(deliveries, ({ causeId }) => (ids.has(causeId) ? causeId : undefined));
  const rows: LogRow[] = [];
  const addEffectsOf = (id: number | undefined, depth: number): void => {
    for (const delivery of effects.get(id) ?? []) {
      rows.push({ delivery, depth });
      addEffectsOf(delivery.id, depth + 1);
    }
  };
  addEffectsOf(undefined, 0);
  return rows;
}
