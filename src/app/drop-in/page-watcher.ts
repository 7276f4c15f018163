import { BaseObject } from '../../core/base-object.js';
import { Signal } from '../../core/signal.js';

/** Turns what happens to the page around an element into signals. */
export class PageWatcher extends BaseObject {
  static override className = 'PageWatcher';

  /** Some element of the page has a new `lang`. */
  readonly languageChanged = new Signal(this);
  /** The user has gone to another tab, or has minimised the window. */
  readonly pageHidden = new Signal(this);
  /** Another tab has changed `localStorage`. */
  readonly storageChanged = new Signal(this);
  #watch: AbortController | undefined;

  /** @internal */
  start(page: Document): void {
    this.stop();
    const { signal } = (this.#watch = new AbortController());
    const observer = new MutationObserver(() => this.languageChanged.emit());
    const checkVisibility = (): void => {
      if (page.hidden || page.visibilityState === 'hidden') this.pageHidden.emit();
    };
    observer.observe(page, { subtree: true, attributeFilter: ['lang'] });
    signal.onabort = () => observer.disconnect();
    page.addEventListener('visibilitychange', checkVisibility, { signal });
    page.defaultView?.addEventListener('storage', () => this.storageChanged.emit(), { signal });
  }

  /**
   * Leaves no listener on the page, so that the element can be garbage collected.
   * @internal
   */
  stop(): void {
    this.#watch?.abort();
  }
}
