import { BaseObject, classNameOf } from 'slotkit';

const DEEPEST = 3;
const MOST_ITEMS = 50;

function list(items: string[], size: number): string {
  return [...items, ...(size > items.length ? [`… ${size - items.length} more`] : [])].join(', ');
}

/** A value as the console shows it. */
export function format(value: unknown, depth = 0): string {
  if (typeof value === 'string') return depth === 0 ? value : `'${value}'`;
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Error || value instanceof RegExp || value instanceof Date)
    return String(value);
  if (value instanceof BaseObject) {
    return classNameOf(value) + (value.objectName && ` '${value.objectName}'`);
  }
  if (value instanceof Element) return `<${value.localName}>`;
  if (depth === DEEPEST) return '…';
  const inner = (item: unknown): string => format(item, depth + 1);
  const { name = 'Object' } = (value as { constructor?: { name: string } }).constructor ?? {};
  const prefix = name === 'Object' || name === 'Array' ? '' : `${name} `;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) {
    const items: unknown[] = [...(value as Iterable<unknown>)];
    return `${prefix}[${list(items.slice(0, MOST_ITEMS).map(inner), items.length)}]`;
  }
  const fields = Object.entries(value);
  const shown = fields.slice(0, MOST_ITEMS).map(([key, item]) => `${key}: ${inner(item)}`);
  return `${prefix}{ ${list(shown, fields.length)} }`;
}
