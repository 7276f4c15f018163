import { BaseObject, Signal } from 'slotkit';

/** Turns what happens to the page around an element into signals. */
export class PageWatcher extends BaseObject {
  static override className = 'PageWatcher';

  /** Some element of the page has a new `lang`. */
  readonly languageChanged = new Signal(this);
  /** The user has gone to another tab, or has minimised the window. */
  readonly pageHidden = new Signal(this);
  #stop: (() => void) | undefined;

  start(page: Document): void {
    this.stop();
    const observer = new MutationObserver(() => this.languageChanged.emit());
    const checkVisibility = (): void => {
      if (page.hidden || page.visibilityState === 'hidden') this.pageHidden.emit();
    };
    observer.observe(page, { subtree: true, attributeFilter: ['lang'] });
    page.addEventListener('visibilitychange', checkVisibility);
    this.#stop = () => {
      observer.disconnect();
      page.removeEventListener('visibilitychange', checkVisibility);
    };
  }

  /** Leaves no listener on the page, so that the element can be garbage collected. */
  stop(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
