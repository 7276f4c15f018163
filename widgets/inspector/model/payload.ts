import { BaseObject } from 'slotkit';
import { labelOf } from './names.js';

const MAX_DEPTH = 2;
const MAX_ITEMS = 4;
const MAX_STRING = 40;
const MAX_LENGTH = 80;

/**
 * A short text for what a signal carried, as it is now. It reads only the first few items of a
 * value, calls no getter of a plain object, and keeps no part of the value alive.
 */
export function describePayload(value: unknown): string {
  if (value === undefined) return '';
  try {
    return clip(describe(value, MAX_DEPTH), MAX_LENGTH);
  } catch {
    // A proxy can throw at any look.
    return '?';
  }
}

function describe(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(clip(value, MAX_STRING));
  if (typeof value === 'function') return `${clip(value.name, MAX_STRING) || 'function'}()`;
  if (typeof value === 'bigint') return `${value.toString()}n`;
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : round(value));
  return typeof value === 'object' && value ? describeObject(value, depth) : String(value);
}

function describeObject(value: object, depth: number): string {
  if (value instanceof BaseObject) return labelOf(value);
  // Not `instanceof`, which fails for what another frame has made.
  const type = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (type.endsWith('Element')) return `<${(value as Element).localName}>`;
  if (type.endsWith('Event')) return `${type}(${(value as Event).type})`;
  if (value instanceof Error) return `${value.name}(${describe(value.message, 0)})`;
  if (value instanceof Date) return Number.isNaN(+value) ? 'Invalid Date' : value.toISOString();
  if (value instanceof Map) return `Map(${value.size})`;
  if (value instanceof Set) return `Set(${value.size})`;
  if (value instanceof ArrayBuffer || value instanceof DataView) return `${value.byteLength} bytes`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return describeList(value as ArrayLike<unknown>, depth);
  }
  // An instance of a class is usually a whole model, whose depths would say little at length.
  const isPlain = Reflect.getPrototypeOf(value) === Object.prototype;
  return describeFields(value, isPlain ? depth : Math.min(depth, 1));
}

function describeList(list: ArrayLike<unknown>, depth: number): string {
  const { length } = list;
  if (depth === 0 && length > 0) return `(${length}) […]`;
  const items = Array.from({ length: Math.min(length, MAX_ITEMS) }, (_, i) =>
    describe(list[i], depth - 1),
  ).join(', ');
  // The length comes first, where clipping cannot take it.
  return length > MAX_ITEMS ? `(${length}) [${items}, …]` : `[${items}]`;
}

function describeFields(value: object, depth: number): string {
  if (depth === 0) return '{…}';
  const keys = Object.keys(value);
  const fields = keys.slice(0, MAX_ITEMS).map((key) => {
    const field = Object.getOwnPropertyDescriptor(value, key) ?? {};
    const text = 'value' in field ? describe(field.value, depth - 1) : '(getter)';
    return `${clip(key, MAX_STRING)}: ${text}`;
  });
  return `{${fields.join(', ')}${keys.length > MAX_ITEMS ? ', …' : ''}}`;
}

const round = (value: number): number => Number(value.toPrecision(6));

function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // A slice alone may point into the whole string and keep it alive. Joining makes a copy.
  return [...Array.from(text.slice(0, length)).slice(0, -1), '…'].join('');
}
