import { connect, Translator, Widget, type Catalogue, type Messages } from 'slotkit';
import styles from './drop-in-widget.css?inline';
import { PageWatcher } from './page-watcher.js';

/**
 * What every element that people drop into a page has in common: a shadow root that shuts the
 * page's styles out, the page's language, and properties that set attributes.
 * Put one child widget in it.
 */
export abstract class DropInWidget extends Widget {
  static override className = 'DropInWidget';
  static override styles: string | readonly string[] = styles;
  static override observedAttributes: readonly string[] = ['hidden', 'lang'];

  /** @internal */
  protected readonly translator = new Translator(this);
  /**
   * It listens only while the element is visible.
   * @internal
   */
  protected readonly pageWatcher = new PageWatcher(this);
  readonly #catalogue: Catalogue<Messages>;

  constructor(catalogue: Catalogue<Messages>, parent: Widget | null) {
    super(parent);
    this.#catalogue = catalogue;
    this.attachShadow({ mode: 'open' });
    connect(this.pageWatcher, 'languageChanged', this, 'followPageLanguage');
    connect(this.translator, 'languageChanged', this, 'retranslate');
  }

  /** Keys and clicks in a game are no business of a widget that holds it. */
  override get isWindow(): boolean {
    return true;
  }

  /**
   * Speaks its own `lang`, or else the page's, if the catalogue has it.
   * @internal
   */
  followPageLanguage(): void {
    const wanted = this.#catalogue.has(this.lang) ? this.lang : languageAround(this);
    this.translator.setLanguage(this.#catalogue.resolve(wanted));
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
  }

  protected override showEvent(): void {
    this.pageWatcher.start(this.ownerDocument);
    this.followPageLanguage();
  }

  protected override hideEvent(): void {
    this.pageWatcher.stop();
  }

  /**
   * Sets the attribute behind a property. Frameworks clear one with `null` or `undefined`.
   * @internal
   */
  protected reflect(name: string, value: string | number | null | undefined): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  /** @internal */
  protected reflectFlag(name: string, value: unknown): void {
    this.toggleAttribute(name, value === '' || Boolean(value));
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

function languageAround({ parentNode }: Element): string {
  const parent = parentNode instanceof ShadowRoot ? parentNode.host : parentNode;
  return parent instanceof Element ? (parent.getAttribute('lang') ?? languageAround(parent)) : '';
}
