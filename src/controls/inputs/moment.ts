/**
 * What a calendar and a wall clock show, with no time zone: `2024-03-05T14:30:00.000`. Such texts
 * compare as their moments do, and the browser's date and time fields read and write parts of them.
 */
export type Moment = string;

/** A part of a moment, as the places in its text where it starts and ends. */
export type Part = readonly [start: number, end: number];

export const DATE: Part = [0, 10];
export const TIME: Part = [11, 23];
export const WHOLE: Part = [0, 23];

/** The first moment of the day on which Qt's editors start. */
export const START: Moment = '2000-01-01T00:00:00.000';

const ISO_TEXT = /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{3})?)?)?$/;

/** `moment`, with a part taken from `source`. */
export function withPart(moment: Moment, [start, end]: Part, source: Moment): Moment {
  return moment.slice(0, start) + source.slice(start, end) + moment.slice(end);
}

export const dateOf = (moment: Moment): Date => new Date(withPart(START, DATE, moment));
export const timeOf = (moment: Moment): Date => new Date(withPart(START, TIME, moment));

/** Completes text such as `2024-03-05` or `14:30`, or gives `null` if it names no real moment. */
export function parseMoment(text: string): Moment | null {
  const dated = /^\d\d:/.test(text) ? START.slice(0, TIME[0]) + text : text;
  const moment = dated + START.slice(dated.length);
  // `Date` takes 30 February for a day in March, which the way back shows.
  return ISO_TEXT.test(dated) && new Date(`${moment}Z`).toJSON() === `${moment}Z` ? moment : null;
}

/** The local time of a `Date`, or the moment in ISO text. It throws unless that has `part`. */
export function checkMoment(value: Date | string, part: Part): Moment {
  const text = typeof value === 'string' ? value : localText(value);
  const hasPart = text.includes(part === TIME ? ':' : '-');
  const moment = hasPart && parseMoment(text);
  if (moment) return moment;
  const [name, example] = part === TIME ? ['time', '14:30'] : ['date', '2024-03-05'];
  throw new TypeError(
    `"${String(value)}" is no ${name}. Give a Date up to the year 9999, or text like '${example}'.`,
  );
}

function localText(date: Date): string {
  if (Object.prototype.toString.call(date) !== '[object Date]') return '';
  const pad = (number: number, digits = 2): string => String(number).padStart(digits, '0');
  const day = [pad(date.getFullYear(), 4), pad(date.getMonth() + 1), pad(date.getDate())];
  const time = [pad(date.getHours()), pad(date.getMinutes()), pad(date.getSeconds())];
  return `${day.join('-')}T${time.join(':')}.${pad(date.getMilliseconds(), 3)}`;
}
