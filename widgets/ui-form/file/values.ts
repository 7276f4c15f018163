import type { Alignment } from 'slotkit';
import { attributeOf, childOf, childrenOf, wordIn } from './xml.js';

/** Qt 4.2 and older wrote a size policy as its number. */
const POLICY_NUMBERS: Partial<Record<number, string>> = {
  0: 'Fixed',
  1: 'Minimum',
  3: 'MinimumExpanding',
  4: 'Maximum',
  5: 'Preferred',
  7: 'Expanding',
  13: 'Ignored',
};

/** `Qt::ScrollBarAlwaysOn` and `Qt::ScrollBarPolicy::ScrollBarAlwaysOn` both give `AlwaysOn`. */
export function keywordsOf(text: string): string[] {
  return text
    .split('|')
    .map((flag) => flag.trim().replace(/^(\w+::)*(ScrollBar|ToolButton)?|ToolBarArea$/g, ''))
    .filter(Boolean);
}

/** The CSS colour of a `<brush>`, unless it is a pattern or a gradient. */
export function colorOf(brush: Element | undefined): string | undefined {
  const color = childOf(brush, 'color');
  if (!color || !/^(SolidPattern)?$/.test(brush?.getAttribute('brushstyle') ?? ''))
    return undefined;
  const [red, green, blue] = new Value(color).numbers('red', 'green', 'blue');
  return `rgb(${red} ${green} ${blue} / ${Number(color.getAttribute('alpha') ?? 255) / 255})`;
}

export function alignmentOf(text: string): Alignment {
  const edge = (center: RegExp, end: RegExp, start: RegExp): Alignment['vertical'] =>
    center.test(text) ? 'center' : end.test(text) ? 'end' : start.test(text) ? 'start' : undefined;
  return {
    horizontal: edge(/AlignH?Center/, /Align(Right|Trailing)/, /Align(Left|Leading)/),
    vertical: edge(/AlignV?Center/, /AlignBottom/, /AlignTop/),
  };
}

/** What a `<property>` holds, such as `<string>`, `<enum>` or `<rect>`. */
export class Value {
  constructor(readonly element: Element) {}

  get text(): string {
    return this.element.textContent;
  }

  get number(): number {
    return Number(this.text);
  }

  get isTrue(): boolean {
    return wordIn(this.element) === 'true';
  }

  get keyword(): string {
    return keywordsOf(this.text).join('|');
  }

  get size(): number[] {
    return this.numbers('width', 'height');
  }

  /** The horizontal and the vertical one of a `<sizepolicy>`. */
  get policies(): string[] {
    const fields = [this.field('hsizetype'), this.field('vsizetype')];
    return fields.map((one) => POLICY_NUMBERS[parseInt(one)] ?? keywordsOf(one)[0]);
  }

  /** An empty text, style sheet or icon is Designer's way to write none. */
  get isNone(): boolean {
    return !this.text && !['theme', 'hsizetype', 'language'].some((name) => this.field(name));
  }

  /** The value as the type that its tag names. A date or a time is ISO text. */
  get plain(): string | number | boolean {
    const tag = this.element.tagName;
    if (tag === 'bool') return this.isTrue;
    if (tag === 'number' || tag === 'double') return this.number;
    if (tag === 'enum') return this.keyword;
    if (!/^(date|time|datetime)$/.test(tag)) return this.text;
    const digits = (...names: string[]): string[] =>
      names.map((name) => this.field(name).padStart(name === 'year' ? 4 : 2, '0'));
    const date = digits('year', 'month', 'day').join('-');
    const time = digits('hour', 'minute', 'second').join(':');
    return tag === 'date' ? date : tag === 'time' ? time : `${date}T${time}`;
  }

  /** A part of a compound value, which Designer writes as an attribute or as an element. */
  field(name: string): string {
    return attributeOf(this.element, name) || wordIn(childOf(this.element, name));
  }

  numbers(...names: string[]): number[] {
    return names.map((name) => Number(this.field(name)) || 0);
  }
}

export type Properties = Map<string, Value>;

/** By name, in the file's order. An `<attribute>` is a property that the widget's parent reads. */
export function propertiesOf(element: Element, tag = 'property'): Properties {
  const properties: Properties = new Map();
  for (const property of childrenOf(element, tag)) {
    const value = property.firstElementChild;
    if (value) properties.set(attributeOf(property, 'name'), new Value(value));
  }
  return properties;
}

/** Removes a property that has been dealt with, so that what stays is what was left out. */
export function take(properties: Properties, name: string): Value | undefined {
  const value = properties.get(name);
  properties.delete(name);
  return value;
}
