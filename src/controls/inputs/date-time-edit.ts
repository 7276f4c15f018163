import { Signal } from '../../core/signal.js';
import { htmlNode } from '../../widget/dom.js';
import type { Widget } from '../../widget/widget.js';
import { splitArguments } from '../arguments.js';
import { Control } from '../control.js';
import styles from './date-time-edit.css?inline';
import { whenFocusLeaves } from './focus-loss.js';
import { checkMoment, dateOf, parseMoment, timeOf, withPart } from './moment.js';
import { DATE, START, TIME, WHOLE, type Moment, type Part } from './moment.js';

/** A `Date`, read in local time, or ISO text: `2024-03-05`, `14:30` or `2024-03-05T14:30:15`. */
export type DateValue = Date | string;

/** The browser's field for each set of Qt's sections, and the part of a moment that it shows. */
const FIELDS: Partial<Record<string, { type: string; step: number; part: Part }>> = {
  dMy: { type: 'date', step: 1, part: DATE },
  hm: { type: 'time', step: 60, part: [11, 16] },
  hms: { type: 'time', step: 1, part: [11, 19] },
  dMyhm: { type: 'datetime-local', step: 60, part: [0, 16] },
  dMyhms: { type: 'datetime-local', step: 1, part: [0, 19] },
};

/**
 * Qt's `QDateTimeEdit`, on the browser's own field and its picker. It always holds a value in its
 * range: text that is none is marked, and gives way to the last value when the user is done.
 */
export class DateTimeEdit extends Control<HTMLInputElement> {
  static override className = 'DateTimeEdit';
  static override styles = styles;
  /** @internal */
  protected static firstFormat = 'yyyy-MM-dd HH:mm';

  /** Emitted first, on every change by the user or by the program. */
  readonly dateTimeChanged = new Signal<Date>(this);
  /** Emitted only by a field that shows the date. */
  readonly dateChanged = new Signal<Date>(this);
  /** Emitted only by a field that shows the time. */
  readonly timeChanged = new Signal<Date>(this);
  /** Emitted on Enter, and when the focus leaves. */
  readonly editingFinished = new Signal(this);

  #value: Moment = START;
  #minimum: Moment = '1752-09-14T00:00:00.000';
  #maximum: Moment = '9999-12-31T23:59:59.999';
  #shown: Part = WHOLE;

  constructor(value?: DateValue | Widget | null, parent: Widget | null = null) {
    const [first, owner] = splitArguments<DateValue>(value, parent, START);
    super(htmlNode('input', { required: '' }), owner);
    this.setSizePolicy('Minimum', 'Fixed');
    this.setDisplayFormat(new.target.firstFormat);
    const part = !this.#showsDate ? TIME : this.#showsTime ? WHOLE : DATE;
    this.#setPart(part, first);

    this.native.oninput = () => this.#takeInput();
    whenFocusLeaves(this, () => this.#finish());
    this.native.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') this.#finish();
    });
  }

  /** The start of the day, in local time. */
  get date(): Date {
    return dateOf(this.#value);
  }

  /** The time of day, on 1 January 2000. */
  get time(): Date {
    return timeOf(this.#value);
  }

  get dateTime(): Date {
    return new Date(this.#value);
  }

  setDate(date: DateValue): void {
    this.#setPart(DATE, date);
  }

  setTime(time: DateValue): void {
    this.#setPart(TIME, time);
  }

  setDateTime(dateTime: DateValue): void {
    this.#setPart(WHOLE, dateTime);
  }

  // The range. A new end pushes the other along if it has to, and of two the minimum wins.

  get minimumDate(): Date {
    return dateOf(this.#minimum);
  }

  get maximumDate(): Date {
    return dateOf(this.#maximum);
  }

  get minimumTime(): Date {
    return timeOf(this.#minimum);
  }

  get maximumTime(): Date {
    return timeOf(this.#maximum);
  }

  get minimumDateTime(): Date {
    return new Date(this.#minimum);
  }

  get maximumDateTime(): Date {
    return new Date(this.#maximum);
  }

  setMinimumDate(minimum: DateValue): void {
    this.#setRange(DATE, { minimum });
  }

  setMaximumDate(maximum: DateValue): void {
    this.#setRange(DATE, { maximum });
  }

  setDateRange(minimum: DateValue, maximum: DateValue): void {
    this.#setRange(DATE, { minimum, maximum });
  }

  setMinimumTime(minimum: DateValue): void {
    this.#setRange(TIME, { minimum });
  }

  setMaximumTime(maximum: DateValue): void {
    this.#setRange(TIME, { maximum });
  }

  /** As in Qt, in a field that shows the date this limits the first and the last day alone. */
  setTimeRange(minimum: DateValue, maximum: DateValue): void {
    this.#setRange(TIME, { minimum, maximum });
  }

  setMinimumDateTime(minimum: DateValue): void {
    this.#setRange(WHOLE, { minimum });
  }

  setMaximumDateTime(maximum: DateValue): void {
    this.#setRange(WHOLE, { maximum });
  }

  setDateTimeRange(minimum: DateValue, maximum: DateValue): void {
    this.#setRange(WHOLE, { minimum, maximum });
  }

  // The field

  /**
   * A format of Qt's chooses what is shown: a date, a time with or without seconds, or both. The
   * order and the separators are those of the user's browser.
   */
  setDisplayFormat(format: string): void {
    const letters = format.replace(/'[^']*'/g, '').replace(/H/g, 'h');
    const sections = ['d', 'M', 'y', 'h', 'm', 's', 'z'].filter((one) => letters.includes(one));
    const field = FIELDS[sections.join('')];
    if (!field) {
      throw new RangeError(
        `No browser has a field for "${format}". Give yyyy-MM-dd, HH:mm or HH:mm:ss, or a date and a time.`,
      );
    }
    Object.assign(this.native, { type: field.type, step: field.step });
    this.#shown = field.part;
    this.#setValue(this.#value);
  }

  /** Unlike Qt's, the field starts with the browser's picker, which a finger needs. */
  setCalendarPopup(enable: boolean): void {
    this.native.toggleAttribute('data-no-popup', !enable);
  }

  get isReadOnly(): boolean {
    return this.native.readOnly;
  }

  setReadOnly(readOnly: boolean): void {
    this.native.readOnly = readOnly;
  }

  /** Whether what the user has typed so far is whole, and in range. */
  get hasAcceptableInput(): boolean {
    return this.native.validity.valid;
  }

  get #showsDate(): boolean {
    return this.native.type !== 'time';
  }

  get #showsTime(): boolean {
    return this.native.type !== 'date';
  }

  #setPart(part: Part, value: DateValue): void {
    this.#setValue(withPart(this.#value, part, checkMoment(value, part)));
  }

  #setRange(part: Part, ends: { minimum?: DateValue; maximum?: DateValue }): void {
    const moved = (end: Moment, name: keyof typeof ends): Moment =>
      name in ends ? withPart(end, part, checkMoment(ends[name] as DateValue, part)) : end;
    const [low, high] = [moved(this.#minimum, 'minimum'), moved(this.#maximum, 'maximum')];
    if (low <= high) [this.#minimum, this.#maximum] = [low, high];
    else this.#minimum = this.#maximum = 'minimum' in ends ? low : high;
    this.#setValue(this.#value);
  }

  #setValue(wanted: Moment): void {
    if (!this.#showsDate) {
      // A range of times holds on whichever day the value has.
      this.#minimum = withPart(this.#minimum, DATE, wanted);
      this.#maximum = withPart(this.#maximum, DATE, wanted);
    }
    const before = this.#value;
    const value = (this.#value = [this.#minimum, wanted, this.#maximum].sort()[1]);
    this.#showValue();
    const differsIn = (part: Part): boolean => value.slice(...part) !== before.slice(...part);
    if (value !== before) this.dateTimeChanged.emit(this.dateTime);
    if (this.#showsDate && differsIn(DATE)) this.dateChanged.emit(this.date);
    if (this.#showsTime && differsIn(TIME)) this.timeChanged.emit(this.time);
  }

  #showValue(): void {
    const moments = { min: this.#minimum, max: this.#maximum, value: this.#value };
    for (const name of ['min', 'max', 'value'] as const) {
      const [text, shown] = [moments[name].slice(...this.#shown), this.native[name]];
      // Even the same text, written again, would make the browser forget a number's first digit.
      if (parseMoment(text) !== parseMoment(shown)) this.native[name] = text;
    }
    this.native.ariaInvalid = null;
  }

  /** The year 0020 may be on its way to 2024, so what is out of range stays, and is not taken. */
  #takeInput(): void {
    const typed = this.hasAcceptableInput && parseMoment(this.native.value);
    if (typed) this.#setValue(withPart(this.#value, this.#shown, typed));
    else this.native.ariaInvalid = 'true';
  }

  #finish(): void {
    this.#showValue();
    this.editingFinished.emit();
  }
}

/** Qt's `QDateEdit`: a `DateTimeEdit` that shows the date alone. */
export class DateEdit extends DateTimeEdit {
  static override className = 'DateEdit';
  /** @internal */
  protected static override firstFormat = 'yyyy-MM-dd';
}

/** Qt's `QTimeEdit`: a `DateTimeEdit` that shows the hour and the minute alone. */
export class TimeEdit extends DateTimeEdit {
  static override className = 'TimeEdit';
  /** @internal */
  protected static override firstFormat = 'HH:mm';
}
