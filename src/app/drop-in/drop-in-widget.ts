import type { Catalogue, Messages } from '../../core/catalogue.js';
import { connect } from '../../core/connect.js';
import { Translator } from '../../core/translator.js';
import type { Widget } from '../../widget/widget.js';
import { AttributeHost } from './attribute-host.js';
import type { AttributeTable, AttributeValues } from './attributes.js';
import styles from './drop-in-widget.css?inline';
import { languageAround } from './language.js';
import { PageWatcher } from './page-watcher.js';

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
export class DropInWidget<
  Table extends AttributeTable = AttributeTable,
> extends AttributeHost<Table> {
  static override className = 'DropInWidget';
  static override styles: string | readonly string[] = styles;
  static override observedAttributes: readonly string[] = ['hidden', 'lang'];
  /** The languages that the element speaks. Without it, the translator takes any language. */
  static catalogue?: Catalogue<Messages>;

  /** A base class that observes the attributes in `table`, and has a property for each. */
  static withAttributes<const Table extends AttributeTable>(table: Table): DropInClass<Table> {
    const Derived = class extends this {};
    Derived.declareAttributes(table);
    return Derived as unknown as DropInClass<Table>;
  }

  /** Speaks the element's own `lang`, or else the page's. A change retranslates every child. */
  protected readonly translator = new Translator(this);
  /** It listens only while the element is visible. */
  protected readonly pageWatcher = new PageWatcher(this);

  constructor(parent: Widget | null = null) {
    super(parent);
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

  override attributeChangedCallback(
    name: string,
    before: string | null,
    after: string | null,
  ): void {
    super.attributeChangedCallback(name, before, after);
    if (name === 'lang') this.followPageLanguage();
  }

  protected override showEvent(): void {
    this.pageWatcher.start(this.ownerDocument);
    this.followPageLanguage();
  }

  protected override hideEvent(): void {
    this.pageWatcher.stop();
  }
}
