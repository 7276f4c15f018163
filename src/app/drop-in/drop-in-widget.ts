import type { Catalogue, Messages } from '../../core/catalogue.js';
import { connect } from '../../core/connect.js';
import { Translator } from '../../core/translator.js';
import type { WidgetEvent } from '../../widget/events.js';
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
import styles from './drop-in-widget.css?inline';
import { languageAround } from '../../controls/language.js';
import { PageWatcher } from './page-watcher.js';
import { softenGetters } from './read-only-props.js';

const LONGEST_QUOTE = 60;
const FINGER_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'touchstart',
  'touchmove',
  'touchend',
];

/** A slide show or a carousel around the element would take a drag in it for a swipe. */
function keepFinger(event: Event): void {
  if ((event as PointerEvent).pointerType !== 'mouse') event.stopPropagation();
}

/** A `DropInWidget` class whose instances have a property for each row of `Table`. */
export type DropInClass<Table extends AttributeTable> = Omit<typeof DropInWidget, 'prototype'> & {
  /** Only a type, from which the package's declarations learn what each property takes. */
  readonly tableType: Table;
} & (abstract new (parent?: Widget | null) => DropInWidget<Table> & AttributeValues<Table>);

/**
 * The base of an element that people drop into a page. It has a shadow root that shuts the page's
 * styles out, follows the page's language, and takes its attributes from one table:
 * `class Counter extends DropInWidget.withAttributes({ step: { type: 'integer', default: 1 } })`.
 */
export class DropInWidget<Table extends AttributeTable = AttributeTable> extends Widget {
  static override className = 'DropInWidget';
  static override styles: string | readonly string[] = styles;
  static override observedAttributes: readonly string[] = ['hidden', 'lang'];
  /** @internal */
  static override showsWithoutActivating = true;
  static attributeTable: AttributeTable = {};
  /** The event that `reportProblem()` fires. By default it is the tag's name and `-error`. */
  static errorEvent?: string;
  /** The languages that the element speaks. Without it, the translator takes any language. */
  static catalogue?: Catalogue<Messages>;

  /** A base class that observes the attributes in `table`, and has a property for each. */
  static withAttributes<const Table extends AttributeTable>(table: Table): DropInClass<Table> {
    const Derived = class extends this {};
    Derived.declareAttributes(table);
    return Derived as unknown as DropInClass<Table>;
  }

  /** @internal */
  static declareAttributes(table: AttributeTable): void {
    this.attributeTable = { ...this.attributeTable, ...table };
    for (const [key, row] of Object.entries(table)) {
      const name = attributeName(key, row);
      this.observedAttributes = [...this.observedAttributes, name];
      Reflect.defineProperty(this.prototype, key, {
        configurable: true,
        get(this: DropInWidget): unknown {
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

  /** Speaks the element's own `lang`, or else the page's. A change retranslates every child. */
  protected readonly translator = new Translator(this);
  /** It listens only while the element is visible. */
  protected readonly pageWatcher = new PageWatcher(this);
  readonly #table = (this.constructor as typeof DropInWidget).attributeTable;
  /** At first every attribute counts as changed, so that the defaults apply too. */
  #changed = new Set(Object.keys(this.#table));
  readonly #refused = new Set<string>();

  constructor(parent: Widget | null = null) {
    super(parent);
    softenGetters(new.target.prototype);
    this.attachShadow({ mode: 'open' });
    for (const type of FINGER_EVENTS) this.addEventListener(type, keepFinger, { passive: true });
    connect(this.pageWatcher, 'languageChanged', this, 'followPageLanguage');
    connect(this.translator, 'languageChanged', this, 'retranslate');
  }

  /** Keys and clicks in the element are no business of a widget that holds it. */
  override get isWindow(): boolean {
    return true;
  }

  /** Override it to let a user's own choice of language come first. */
  followPageLanguage(): void {
    const { catalogue } = this.constructor as typeof DropInWidget;
    const speaksOwn = catalogue ? catalogue.has(this.lang) : this.lang !== '';
    const wanted = speaksOwn ? this.lang : languageAround(this);
    this.translator.setLanguage(catalogue?.resolve(wanted) ?? (wanted || 'en'));
  }

  /** Warns in the console, and fires the error event with `detail: { message }`. */
  reportProblem(problem: string): void {
    const { errorEvent = `${this.localName}-error` } = this.constructor as typeof DropInWidget;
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
    if (name === 'lang') this.followPageLanguage();
    const isNamed = ([key, row]: [string, Attribute]): boolean => attributeName(key, row) === name;
    const [key, row] = Object.entries(this.#table).find(isNamed) ?? [];
    if (before === after && !row?.isRepeatable) return;
    this.#refused.delete(name);
    if (key) this.#changed.add(key);
    this.update();
  }

  override event(event: WidgetEvent): boolean {
    if (event.type === 'updateRequest') this.applyAttributes();
    return super.event(event);
  }

  protected override showEvent(): void {
    this.pageWatcher.start(this.ownerDocument);
    this.followPageLanguage();
  }

  protected override hideEvent(): void {
    this.pageWatcher.stop();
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
