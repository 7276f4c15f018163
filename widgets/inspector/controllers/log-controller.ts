import { BaseObject, Signal } from 'slotkit';
import { DeliveryLog, isInputHeading, type LogRow, type LogState } from '../model/delivery-log.js';
import type { Delivery, Place } from '../model/delivery.js';
import { parseFilter, type Words } from '../model/filter.js';
import { RowModel } from '../model/row-model.js';

/** The most deliveries that wait in a pause, and as many again for those of inputs. */
const MAX_WAITING = 200;

interface Pause {
  readonly held: DeliveryLog;
  waiting: Delivery[];
  isOverflowing: boolean;
}

/** Keeps the log, and filters, pauses and steps it. A pause holds the log, and not the program. */
export class LogController extends BaseObject {
  static override className = 'LogController';

  /** Emitted after `model` has its new rows. */
  readonly changed = new Signal<LogState>(this);
  readonly model = new RowModel<LogRow>(this);
  readonly #wordsOf: Words;
  #all = new DeliveryLog();
  /** Kept apart from `#all`, so that a repeat cannot take the row of the rare payload sought. */
  #matching: DeliveryLog | null = null;
  #matches: (delivery: Delivery) => boolean = () => true;
  #pause: Pause | null = null;
  #current: Place | null = null;
  /** The id of the current delivery if a step has let it in. It may be a repeat in an earlier row. */
  #admittedId: number | undefined;

  constructor(wordsOf: Words, parent: BaseObject | null = null) {
    super(parent);
    this.#wordsOf = wordsOf;
  }

  /** The delivery shows at the next `report()`. */
  add(delivery: Delivery): void {
    this.#all.add(delivery);
    if (!this.#matches(delivery)) return;
    this.#matching?.add(delivery);
    if (!this.#pause) return;
    const room = delivery.place.input ? 2 * MAX_WAITING : MAX_WAITING;
    if (this.#pause.waiting.length < room) this.#pause.waiting.push(delivery);
    else this.#pause.isOverflowing = true;
  }

  report(): void {
    const { entries, rows } = this.#shown;
    const waiting = this.#pause?.waiting.length ?? 0;
    this.model.setRows(rows);
    const current = rows.find(({ key }) => key === this.#current);
    const at = this.#position;
    this.changed.emit({
      current,
      waiting,
      isPaused: this.#pause !== null,
      isFiltered: this.#matching !== null,
      isOverflowing: this.#pause?.isOverflowing ?? false,
      canClear: waiting > 0 || this.#all.entries.length > 0,
      canStep: waiting > 0 || entries.some(({ id }) => id > (at ?? 0)),
      canStepBack: entries.some(({ id }) => id < (at ?? Infinity)),
    });
  }

  setFilter(filter: string): void {
    this.#matches = parseFilter(filter, this.#wordsOf);
    this.#matching = filter.trim() ? this.#all.filtered(this.#matches) : null;
    if (this.#pause) this.#pause.waiting = this.#pause.waiting.filter(this.#matches);
    this.report();
  }

  setPaused(isPaused: boolean): void {
    if (isPaused) this.#hold();
    else this.#pause = this.#current = null;
    this.report();
  }

  /** Pauses the log at one of its rows. */
  select({ key }: LogRow): void {
    this.#moveTo(key);
  }

  /**
   * Moves to the delivery that ran next, and lets a waiting one in at the end of the log. With
   * nothing current, it starts at the last input, or else at the last chain.
   */
  step(): void {
    const { waiting } = this.#hold();
    const at = this.#position;
    const { entries, rows } = this.#shown;
    const input = waiting.findLast(({ place }) => place.input)?.place.input;
    const heading = rows.findLastIndex(isInputHeading);
    const next = at === undefined ? undefined : entries.find(({ id }) => id > at);
    if (next) this.#moveTo(next.latest.place);
    else if (at !== undefined) this.#admit(1);
    else if (input) this.#admit(waiting.findIndex(({ place }) => place.input === input) + 1);
    else if (heading >= 0) this.#moveTo(rows[heading + 1].key);
    else if (waiting.length > 0) this.#admit(1);
    else this.#moveTo(rows.findLast(({ depth }) => depth === 1)?.key);
  }

  stepBack(): void {
    this.#hold();
    const at = this.#position ?? Infinity;
    this.#moveTo(this.#shown.entries.findLast(({ id }) => id < at)?.latest.place);
  }

  clear(): void {
    this.#all = new DeliveryLog();
    this.#matching &&= new DeliveryLog();
    this.#pause &&= { held: new DeliveryLog(), waiting: [], isOverflowing: false };
    this.#current = null;
    this.report();
  }

  /** For another target: an empty log that runs. */
  reset(): void {
    this.#pause = null;
    this.clear();
  }

  get #shown(): DeliveryLog {
    return this.#pause?.held.filtered(this.#matches) ?? this.#matching ?? this.#all;
  }

  /** Where the current row stands among the ids. A heading comes just before its first row. */
  get #position(): number | undefined {
    const { rows } = this.model;
    const row = this.model.rowOf(this.#current);
    if (row < 0) return undefined;
    return this.#admittedId ?? rows[row].entry?.id ?? (rows[row + 1].entry?.id ?? 0) - 0.5;
  }

  #hold(): Pause {
    if (this.#pause) return this.#pause;
    // The filter's own rows come last, and so win.
    const entries = [...this.#all.entries, ...(this.#matching?.entries ?? [])];
    return (this.#pause = { held: new DeliveryLog(entries), waiting: [], isOverflowing: false });
  }

  /** Lets `count` waiting deliveries in, and moves to the last of them. */
  #admit(count: number): void {
    const { held, waiting } = this.#hold();
    const admitted = waiting.splice(0, count);
    for (const delivery of admitted) held.add(delivery);
    this.#moveTo(admitted.at(-1)?.place, admitted.at(-1)?.id);
  }

  #moveTo(place: Place | undefined, admittedId?: number): void {
    this.#hold();
    if (place) [this.#current, this.#admittedId] = [place, admittedId];
    this.report();
  }
}
