import { BaseObject, Signal, type Widget, type WidgetEvent } from 'slotkit';

/** A view that moved this lately still looks in motion to the player. */
const GLIDE_MS = 150;

/** Hears the scrolling of everything around a widget, the page included, while the widget shows. */
export class ScrollWatcher extends BaseObject {
  static override className = 'ScrollWatcher';

  /** Another part of the widget may be in view. */
  readonly viewChanged = new Signal(this);

  #listening: AbortController | undefined;
  /** Whether the scrolling under way is a finger's. After a script's, a tap is meant. */
  #isFlicked = false;
  #glidedAt = -Infinity;
  #touchedAt = 0;

  constructor(widget: Widget) {
    super(widget);
    widget.installEventFilter(this);
  }

  /**
   * Whether the last touch came while a flick was still moving something. A busy page may hear of
   * that movement only after the touch has begun.
   */
  get touchStoppedFlick(): boolean {
    return this.#touchedAt - this.#glidedAt < GLIDE_MS;
  }

  eventFilter(widget: Widget, { type }: WidgetEvent): boolean {
    if (type === 'hide') this.#listening?.abort();
    if (type === 'show') this.#listen(widget);
    return false;
  }

  handleEvent({ type, timeStamp }: Event): void {
    if (type === 'touchmove') this.#isFlicked = true;
    if (type === 'scrollend') this.#isFlicked = false;
    if (type === 'pointerdown') this.#touchedAt = timeStamp;
    // A drag may have scrolled nothing, and not every browser sends `scrollend`.
    if (type === 'pointerdown') this.#isFlicked &&= this.touchStoppedFlick;
    if (type === 'scroll' && this.#isFlicked) this.#glidedAt = timeStamp;
    if (type === 'scroll' || type === 'resize') this.viewChanged.emit();
  }

  #listen(widget: Widget): void {
    this.#listening = new AbortController();
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    for (const type of ['pointerdown', 'touchmove', 'resize']) {
      widget.ownerDocument.defaultView?.addEventListener(type, this, options);
    }
    // Scroll events do not leave their shadow root.
    for (let inner: Node | undefined = widget; inner;) {
      const root: Node & { host?: Element } = inner.getRootNode();
      for (const type of ['scroll', 'scrollend']) root.addEventListener(type, this, options);
      inner = root.host;
    }
  }
}
