import { PAINT } from '../../widget/paint-queue.js';
import { Widget } from '../../widget/widget.js';
import {
  attributeName,
  readAttribute,
  writeAttribute,
  type Attribute,
  type AttributeReading,
  type AttributeTable,
  type AttributeValues,
  type Written,
} from './attributes.js';
import { fireEvent } from './dom-events.js';

const LONGEST_QUOTE = 60;

/** The part of `DropInWidget` that turns attributes into typed properties, and reports bad ones. */
export abstract class AttributeHost<Table extends AttributeTable> extends Widget {
  static attributeTable: AttributeTable = {};
  /** The event that `reportProblem()` fires. By default it is the tag's name and `-error`. */
  static errorEvent?: string;

  /** @internal */
  static declareAttributes(table: AttributeTable): void {
    this.attributeTable = { ...this.attributeTable, ...table };
    for (const [key, row] of Object.entries(table)) {
      const name = attributeName(key, row);
      this.observedAttributes = [...this.observedAttributes, name];
      Reflect.defineProperty(this.prototype, key, {
        configurable: true,
        get(this: AttributeHost<AttributeTable>): unknown {
          this.applyAttributes();
          return this.valuesInForce()[key] ?? this.#read(key).value;
        },
        set(this: Element, value: Written): void {
          const text = writeAttribute(row, value);
          if (text === null) this.removeAttribute(name);
          else this.setAttribute(name, text);
        },
      });
    }
  }

  readonly #table = (this.constructor as typeof AttributeHost).attributeTable;
  /** At first every attribute counts as changed, so that the defaults apply too. */
  #changed = new Set(Object.keys(this.#table));
  readonly #refused = new Set<string>();

  /** Warns in the console, and fires the error event with `detail: { message }`. */
  reportProblem(problem: string): void {
    const { errorEvent = `${this.localName}-error` } = this.constructor as typeof AttributeHost;
    const message = `<${this.localName}>: ${problem}`;
    console.warn(message);
    // Later, so that the script that has just made the element can still add its listener.
    queueMicrotask(() => fireEvent(this, errorEvent, { message }));
  }

  /**
   * Override it to act on the attributes, which `changed` names by their properties. It is called
   * once for a batch of changes, at the next paint or the next use of a property, and never
   * in the constructor unless that reads a property.
   */
  protected attributesChanged(_changed: ReadonlySet<keyof Table>): void {}

  /** What the attributes say, with defaults for those that are missing or bad. */
  protected get attributeValues(): AttributeValues<Table> {
    const entries = Object.keys(this.#table).map((key) => [key, this.#read(key).value]);
    return Object.fromEntries(entries) as AttributeValues<Table>;
  }

  /** Override it for properties that read as the element's state, where that can move on. */
  protected valuesInForce(): Partial<AttributeValues<Table>> {
    return {};
  }

  /** Acts on changed attributes at once. Call it first in a method that depends on them. */
  protected applyAttributes(): void {
    const changed = this.#changed;
    if (changed.size === 0 || this.isDestroyed) return;
    this.#changed = new Set();
    this.attributesChanged(changed);
    for (const key of changed) {
      const { advice } = this.#read(key);
      if (advice) this.refuseAttribute(attributeName(key, this.#table[key]), advice);
    }
  }

  /**
   * Reports a bad attribute, once until it changes. The table's own rules need no call; a call from
   * `attributesChanged()` comes before them, and so can give better advice.
   */
  protected refuseAttribute(name: string, advice: string): void {
    if (this.#refused.has(name)) return;
    this.#refused.add(name);
    const text = this.getAttribute(name) ?? '';
    const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
    this.reportProblem(`${name}="${quote}" is not allowed. ${advice}`);
  }

  override connectedCallback(): void {
    this.#upgradeProperties();
    super.connectedCallback();
  }

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    super.attributeChangedCallback(name, before, after);
    const isNamed = ([key, row]: [string, Attribute]): boolean => attributeName(key, row) === name;
    const [key, row] = Object.entries(this.#table).find(isNamed) ?? [];
    if (before === after && !row?.isRepeatable) return;
    this.#refused.delete(name);
    if (key) this.#changed.add(key);
    this.update();
  }

  /** @internal */
  override [PAINT](): void {
    this.applyAttributes();
    super[PAINT]();
  }

  #read(key: string): AttributeReading {
    const row = this.#table[key];
    return readAttribute(row, this.getAttribute(attributeName(key, row)));
  }

  /** A property that was set before the element's class loaded hides the class's own setter. */
  #upgradeProperties(): void {
    const prototype = Reflect.getPrototypeOf(this) ?? {};
    for (const [name, value] of Object.entries(this)) {
      if (!(name in prototype)) continue;
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }
}
