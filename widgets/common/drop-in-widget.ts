import { connect, Translator, Widget, type Catalogue, type Messages } from 'slotkit';
import styles from './drop-in-widget.css?inline';
import { PageWatcher } from './page-watcher.js';

/**
 * What every element that people drop into a page has in common: a shadow root that shuts the
 * page's styles out, the page's language, and DOM events. Put one child widget in it.
 */
export abstract class DropInWidget extends Widget {
  static override className = 'DropInWidget';
  static override styles: string | readonly string[] = styles;
  static override observedAttributes: readonly string[] = ['hidden', 'lang'];

  protected readonly translator = new Translator(this);
  /** It listens only while the element is visible. */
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
   * Speaks the language of the nearest `lang` attribute, if the catalogue has it.
   * @internal
   */
  followPageLanguage(): void {
    this.translator.setLanguage(this.#catalogue.resolve(languageOf(this)));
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

  /** Tells the page, with an event that bubbles out of any shadow root. */
  protected fire(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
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

function languageOf(element: Element): string {
  const marked = element.closest('[lang]');
  if (marked) return marked.getAttribute('lang') ?? '';
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : '';
}
