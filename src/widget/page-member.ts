import { WidgetEvent } from './events.js';
import { moveFocusOn, takeWaitingFocus } from './focus.js';
import { GEOMETRY } from './geometry.js';
import { startInput, stopInput } from './input-router.js';
import { isDisplayEdited, settleDisplay } from './layout-display.js';
import { LayoutMember } from './layout-member.js';
import { cancelGrabs } from './mouse-input.js';
import { dropCopiedParts, EDITED, reportEdits, TOP, watchEdits } from './page-edits.js';
import { PageVisibility } from './page-visibility.js';
import { ARRANGE, paintNow, requestArrange } from './paint-queue.js';
import { windowOf } from '../core/window-of.js';
import { watchSize } from './resize-watcher.js';
import { applyStyles } from './style-sheets.js';
import type { Widget } from './widget.js';

/** The key of whether it is the page, and not the program, that hides a window. */
export const HIDDEN_BY_PAGE = Symbol('hidden by page');

/** The part of `Widget` that deals with the page: entering it, leaving it, and being hidden in it. */
export abstract class PageMember extends LayoutMember {
  static observedAttributes: readonly string[] = ['hidden'];

  readonly #widget = this as PageMember as Widget;
  readonly #dropCopiedParts: (() => void) | undefined;
  #isVisible = false;
  /** A window has one while only the page could be hiding it. */
  #pageVisibility: PageVisibility | undefined;

  constructor() {
    super();
    if (this.hasAttribute(TOP)) this.#dropCopiedParts = dropCopiedParts(this.#widget);
    // A subclass with attributes of its own may not pass `hidden` on.
    const { observedAttributes, prototype } = new.target;
    const isPlain =
      prototype.attributeChangedCallback === PageMember.prototype.attributeChangedCallback;
    if (!isPlain || observedAttributes !== PageMember.observedAttributes) watchEdits(this.#widget);
  }

  protected abstract get focusElement(): HTMLElement;

  /** @internal */
  get [HIDDEN_BY_PAGE](): boolean {
    return this.#pageVisibility?.isHidden ?? false;
  }

  /** Whether it is in the page, and is hidden neither itself, nor by a parent, nor by the page. */
  get isVisible(): boolean {
    // A page may show the widget and then use it at once, before any observer has spoken.
    reportEdits();
    if (!this.#isVisible) this.#checkIfShownAgain();
    return this.#isVisible;
  }

  setVisible(visible: boolean): void {
    if (visible !== this.hasAttribute('hidden')) return;
    this.toggleAttribute('hidden', !visible);
    this.#hiddenChanged();
  }

  show(): void {
    this.setVisible(true);
  }

  hide(): void {
    this.setVisible(false);
  }

  // The life of a custom element. Override `showEvent()` and `hideEvent()` in place of these.

  connectedCallback(): void {
    // The browser may call this late, when a sibling's handler has removed the widget again.
    if (!this.isConnected) return;
    this.#dropCopiedParts?.();
    const widget = this.#widget;
    const geometry = this[GEOMETRY];
    const isTop = !widget.parentWidget;
    this.#dress();
    if (isTop || this.shadowRoot) startInput(widget);
    if (this.wantsResizeEvents || geometry.isReadInPaint) watchSize(widget, true);
    if (isTop) watchEdits(widget);
    // Another place or another document has other rules for a layout's `display`.
    const arrangesItself = this[ARRANGE] !== LayoutMember.prototype[ARRANGE];
    if (geometry.layout || (geometry.isStale && (arrangesItself || geometry.hasWork))) {
      requestArrange(widget);
    }
    this.updateVisibility();
    // So that a page can measure and search a widget as soon as it has added it.
    if (!this.#widget.parentWidget) paintNow();
  }

  disconnectedCallback(): void {
    stopInput(this.#widget);
    watchSize(this.#widget, false);
    // A widget that is being moved is connected again by now, but it did leave the page. The
    // children that move with it have heard so from it.
    this.updateVisibility(this.isConnected && this.#widget.parentWidget !== null);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === 'hidden' && before !== after) this.#hiddenChanged();
  }

  #dress(): void {
    applyStyles(this.#widget);
    if (!this.#widget.parentWidget && !this.shadowRoot) this.toggleAttribute(TOP, true);
    this.#widget.update();
  }

  /** @internal */
  [EDITED](name: string | null): void {
    if (name === 'hidden') {
      this.#hiddenChanged();
    } else if (name && this.isConnected && !this.hasAttribute(name)) {
      // A morph makes the element like the server's HTML again: bare and empty.
      if (name === TOP) this.#dress();
      this[GEOMETRY].invalidate();
    } else if (name === 'class' || isDisplayEdited(this)) {
      settleDisplay(this);
    }
  }

  #hiddenChanged(): void {
    if (this.hasAttribute('hidden')) moveFocusOn(this.#widget);
    this.updateGeometry();
    this.updateVisibility();
  }

  /**
   * Whether the widget itself has a reason not to show.
   * @internal
   */
  protected get isConcealed(): boolean {
    return this.hasAttribute('hidden');
  }

  /**
   * Sends show or hide events to this widget and its children, if their visibility has changed.
   * @internal
   */
  protected updateVisibility(isInPage = this.isConnected): void {
    const widget = this.#widget;
    const parent = widget.parentWidget;
    if (isInPage && parent && !parent.#isVisible) parent.#checkIfShownAgain();
    const isShown = isInPage && !this.isConcealed && (!parent || parent.#isVisible);
    this.#watchPage(isShown && widget.isWindow);
    const isVisible = isShown && !this.#pageVisibility?.isHidden;
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    if (isVisible) takeWaitingFocus(widget);
    else cancelGrabs(widget);
    widget.sendEvent(new WidgetEvent(isVisible ? 'show' : 'hide'));
    for (const child of widget.childWidgets) child.updateVisibility();
  }

  #watchPage(isWatched: boolean): void {
    if (isWatched) {
      this.#pageVisibility ??= new PageVisibility(this, this.focusElement, () => {
        settleDisplay(this);
        // The outer window first, or it would take its dialog's closing for the user's doing.
        if (this.#widget.parentWidget) windowOf(this.#widget.parentWidget).#pageVisibility?.check();
        this.updateVisibility();
      });
    } else {
      this.#pageVisibility?.stop();
      this.#pageVisibility = undefined;
    }
  }

  #checkIfShownAgain(): void {
    if (this.#pageVisibility?.isHidden) this.#pageVisibility.check();
    else if (this.#widget.parentWidget) this.#widget.parentWidget.#checkIfShownAgain();
  }
}
