import type { Alignment } from 'slotkit';
import { attributeOf, childOf, childrenOf, wordIn } from './xml.js';

/** Qt's values that go by another name here, or by the nearest that there is. */
const RENAMED = new Map([
  ['WinPanel', 'Panel'],
  ['NoEcho', 'Password'],
  ['PasswordEchoOnEdit', 'Password'],
  ['TabFocus', 'StrongFocus'],
  ['WheelFocus', 'StrongFocus'],
  ['ContiguousSelection', 'ExtendedSelection'],
  ['FollowStyle', 'IconOnly'],
]);

/** `Qt::ScrollBarAlwaysOn` and `Qt::ScrollBarPolicy::ScrollBarAlwaysOn` both give `AlwaysOn`. */
export function keywordsOf(text: string): string[] {
  return text.split('|').flatMap((flag) => {
    const word = flag.trim().replace(/^(\w+::)*(ScrollBar|ToolButton)?|ToolBarArea$/g, '');
    return RENAMED.get(word) ?? (word || []);
  });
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

  /** The value as the type that its tag names. */
  get plain(): string | number | boolean {
    const tag = this.element.tagName;
    if (tag === 'bool') return this.isTrue;
    if (tag === 'number' || tag === 'double') return this.number;
    return tag === 'enum' ? this.keyword : this.text;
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
