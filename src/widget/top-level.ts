import { focusedIn, stampFocus } from './focus.js';
import { routeInput, routePageKeys } from './input-router.js';
import { PageVisibility } from './page-visibility.js';
import { afterPaint } from './paint-queue.js';
import { TOP } from './parts.js';
import type { Widget } from './widget.js';
import { WindowFrame } from './window-frame.js';

/** Taking the focus in a frame that the user is not in would take it from the page around it. */
const isActive = (): boolean => window.top === window || document.hasFocus();

/**
 * What only a window needs, like the `QWindow` behind a top-level `QWidget`: a place in the page,
 * the browser's input, a watch on a page that may hide it, and the first focus.
 */
export class TopLevel {
  readonly #widget: Widget;
  readonly #visibilityChanged: () => void;
  #listeners: AbortController | undefined;
  #visibility: PageVisibility | undefined;
  /** It has one while `show()` keeps it in the page. */
  #frame: WindowFrame | undefined;
  #isOpening = false;
  #wasPlacedByPage = false;
  #focusMovedAt = 0;
  /** Of the widgets that asked for the focus before they showed, the one that asked last. */
  #nextFocus: { widget: Widget; askedAt: number } | undefined;

  constructor(widget: Widget, visibilityChanged: () => void) {
    this.#widget = widget;
    this.#visibilityChanged = visibilityChanged;
  }

  // Its place

  show(): void {
    this.#isOpening = true;
    afterPaint(() => this.#open());
  }

  /** A window that `show()` put into the page leaves it again. */
  hide(): void {
    this.#isOpening = false;
    if (this.#frame) this.#widget.remove();
  }

  /** The widget has been given a parent, or has lost it. */
  forgetPlace(): void {
    this.#isOpening = this.#wasPlacedByPage = false;
    this.#widget.removeAttribute(TOP);
  }

  enterPage(): void {
    const widget = this.#widget;
    this.#listeners?.abort();
    const { signal } = (this.#listeners = new AbortController());
    routeInput(widget, signal);
    if (this.#frame?.ownsPage && this.#isActivated) routePageKeys(widget, signal);
    this.#wasPlacedByPage ||= !this.#frame;
    if (!widget.parentWidget && !widget.shadowRoot) widget.toggleAttribute(TOP, true);
  }

  leavePage(): void {
    this.#listeners?.abort();
    this.#frame?.close();
    this.#frame = undefined;
  }

  paintFrame(): void {
    this.#frame?.paint();
  }

  #open(): void {
    const widget = this.#widget;
    const isPlaced = this.#wasPlacedByPage || widget.parentNode || widget.widgetGeometry.placedBy;
    const opens = this.#isOpening && !isPlaced && !widget.isDestroyed;
    this.#isOpening = false;
    if (!opens) return;
    this.#frame = new WindowFrame(widget);
    // Asked first, since opening paints at once, and that opens any window that was shown later.
    afterPaint(() => {
      const isFree = !this.#nextFocus && !focusedIn(widget);
      if (this.#frame && this.#isActivated && isActive() && isFree) widget.activateWindow();
    });
    this.#frame.open();
  }

  get #isActivated(): boolean {
    return !(this.#widget.constructor as typeof Widget).showsWithoutActivating;
  }

  // Whether the page hides it

  get isHiddenByPage(): boolean {
    return this.#visibility?.isHidden ?? false;
  }

  /** The page is watched while nothing else hides the window. */
  watchPage(isWatched: boolean): void {
    if (!isWatched) {
      this.#visibility?.stop();
      this.#visibility = undefined;
      return;
    }
    const geometry = this.#widget.widgetGeometry;
    const changed = (): void => {
      geometry.display?.settle();
      this.#visibilityChanged();
    };
    const edited = (): void => geometry.display?.settleIfEdited();
    this.#visibility ??= new PageVisibility(this.#widget, geometry.box, changed, edited);
  }

  /** Does now what the next paint or the next frame would do to show the window. */
  catchUp(): void {
    this.#open();
    if (this.isHiddenByPage) this.checkPage();
  }

  checkPage(): void {
    this.#visibility?.check();
  }

  // Focus that was asked for too early

  /** The focus has moved in this window, so what was asked before is out of date. */
  focusMoved(): void {
    this.#focusMovedAt = stampFocus();
  }

  /** `widget` has become visible, and had asked for the focus before. */
  serveFocus(widget: Widget, askedAt: number): void {
    if (askedAt < Math.max(this.#focusMovedAt, this.#nextFocus?.askedAt ?? 0)) return;
    this.#nextFocus = { widget, askedAt };
    afterPaint(() => {
      const next = this.#nextFocus?.widget;
      this.#nextFocus = undefined;
      if (!this.#frame || isActive()) next?.focus();
    });
  }
}
