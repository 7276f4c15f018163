// A cell's value as text to edit, and back again as a value of the same type.
import { Catalogue } from '../../core/catalogue.js';
import { languageAround } from '../language.js';
import { readTypedNumber, writeTypedNumber } from '../inputs/typed-number.js';

/** Any value of a model as text. No value is no text. */
export function plainText(value: unknown): string {
  const shown: unknown = value ?? '';
  return String(shown);
}

export const LINE_END = /\r\n?|\n/g;

/** `2024-05-01 13:45:00`, in the user's time zone. */
function writeDate(date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  if (Number.isNaN(local.getTime())) return '';
  return local
    .toISOString()
    .replace('T', ' ')
    .replace(/(\.000)?Z/, '');
}

function readDate(text: string): Date | undefined {
  const date = new Date(text.includes(' ') ? text.replace(' ', 'T') : `${text}T00:00`);
  // The browser would take 30 February for a day in March.
  const isExact = /^\d{4}-\d\d-\d\d/.test(text) && writeDate(date).startsWith(text.slice(0, 10));
  return isExact ? date : undefined;
}

/** A field knows only `\n`. This gives the text the line ends that the old one had. */
function withLineEndsOf(old: string, text: string): string {
  const ends = old.match(LINE_END) ?? [];
  let next = 0;
  return text.replace(/\n/g, () => ends.at(next++) ?? ends.at(0) ?? '\n');
}

/** `field` is the editor, whose language has the say on numbers. */
export function textOfValue(value: unknown, field: Element): string {
  if (typeof value === 'number') return writeTypedNumber(value, field);
  return value instanceof Date ? writeDate(value) : plainText(value);
}

/** The text as a value of the type of `old`, or `undefined` if it is none. */
export function valueOfText(text: string, old: unknown, field: Element): unknown {
  const word = text.trim().toLowerCase();
  if (old instanceof Date) return readDate(word);
  switch (typeof old) {
    case 'number':
      return [readTypedNumber(text, field)].find(Number.isFinite);
    case 'bigint':
      return /^[+-]?\d+$/.test(word) ? BigInt(word) : undefined;
    case 'boolean':
      return [true, false].find((each) => String(each) === word);
    default:
      return withLineEndsOf(plainText(old), text);
  }
}

/** By the `typeof` of the cell's value. */
const ADVICE = /* @__PURE__ */ new Catalogue<Record<string, string>>(
  {
    number: 'Type a number, such as {number}.',
    bigint: 'Type a whole number.',
    boolean: 'Type true or false.',
    object: 'Type a date, such as 2030-12-31 23:59.',
  },
  {
    ru: {
      number: 'Введите число, например {number}.',
      bigint: 'Введите целое число.',
      boolean: 'Введите true или false.',
      object: 'Введите дату, например 2030-12-31 23:59.',
    },
  },
);

/** What to type into a cell of this value's type. */
export function adviceFor(value: unknown, field: Element): string {
  const number = writeTypedNumber(1500.25, field);
  return ADVICE.translate(languageAround(field), typeof value, { number });
}
